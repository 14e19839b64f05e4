"""When the game cannot start, it says what is needed."""

from playwright.sync_api import expect

from support.player import Player, remove_from_worker


def test_opened_from_a_file_it_asks_for_a_server(new_context, site_dir):
    page = new_context().new_page()
    page.goto((site_dir / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("needs a web server")


def test_without_webassembly_it_says_so(new_context, site_url):
    context = new_context(service_workers="block")
    remove_from_worker(context, "globalThis.WebAssembly")
    page = context.new_page()
    page.goto(site_url)
    expect(page.locator("#notices")).to_contain_text("needs WebAssembly")


def test_the_game_plays_without_its_later_modules_and_says_so(new_context, site_url):
    context = new_context(service_workers="block")
    context.route("**/review.js", lambda route: route.abort())
    player = Player(context.new_page()).visit(f"{site_url}?game=classic")
    expect(player["#notices"]).to_contain_text("could not be loaded")
    assert player.click(0).state.opened


def test_a_missing_file_is_reported_and_retry_goes_on(new_context, site_url):
    context = new_context(service_workers="block")
    player = Player(context.new_page())
    for file, message in (("board.js", "could not be loaded"), ("*.wasm", "pyodide.asm.wasm")):
        context.route(f"**/{file}", lambda route: route.fulfill(status=404))
        player.page.goto(site_url)
        expect(player["#dock"]).to_contain_text(message)
        context.unroute(f"**/{file}")
        player.button("Retry").click()
        assert player.ready().states().count("open") == 1
        expect(player.button("Retry")).to_be_hidden()
