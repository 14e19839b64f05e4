"""Whole games, and what the page remembers of them."""

import pytest
from playwright.sync_api import expect

from mineduel.bots import LEVELS
from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.sources import read_web
from support.bare_page import runtime
from support.player import FILL_STORAGE, PHONE, SIDEWAYS, Player, prepare
from support.records import MODES, game_record, options, saved_game


def test_it_opens_on_a_medium_duel_against_chick(play):
    player = play()
    expect(player["#chip"]).to_contain_text("Duel 13×13")
    expect(player["#name-1"]).to_have_text("Chick")
    assert sorted(player.states()) == ["closed"] * 168 + ["open"]
    assert player.cell(player.state.last).text_content() in "1234567"
    expect(player["#message"]).to_have_text("Your turn")
    expect(player["#tug .middle"]).to_have_text("17")
    expect(player[".score b"]).to_have_text(["0", "0"])
    expect(player["#left"]).to_have_text("33")


@pytest.mark.parametrize(("game", "players"), MODES)
@pytest.mark.own_python
def test_a_full_game_by_touch(play, game, players):
    field = "small" if game == "duel" else "easy"
    player = play(f"game={game}&players={players}&field={field}", device=PHONE)
    state = player.finish(player.tap).state

    assert player.states().count("open") == state.opened.bit_count()
    if game == "duel":
        assert max(state.scores) == 11
        assert player.states().count("mine") == 21 - sum(state.scores)
        assert player['[data-mark="blue"][role]'].count() == state.scores[1]
    high, low = sorted(state.scores, reverse=True)
    titles = {
        ("duel", 1): [f"You won {high}–{low}", f"You lost {low}–{high}"],
        ("duel", 2): [f"Orange won {high}–{low}", f"Blue won {high}–{low}"],
        ("classic", 1): ["Best time: "],
        ("classic", 2): [f"P1 won {high}–{low}", f"P2 won {high}–{low}"],
    }[game, players]
    title = "A draw" if state.winner is None else titles[state.winner]
    expect(player["#message"]).to_contain_text(title)

    expect(player.button("Play Again")).to_be_in_viewport(ratio=1)
    player.button("Play Again").tap()
    player.idle()
    assert set(player.states()) <= {"closed", "open", "found"}
    expect(player["#result"]).to_be_hidden()
    assert player.state.setup.first == (0 if (game, players) == ("classic", 1) else 1)


def test_a_duel_by_keyboard_alone(play):
    player = play("field=small&level=easy")
    keyboard = player.page.keyboard
    for _ in range(4):
        keyboard.press("Tab")
    assert player.page.evaluate("document.activeElement.role") == "gridcell"

    def press(square):
        player.key_to(square)
        keyboard.press("Enter" if square % 2 else "Space")
        player.idle()

    assert max(player.finish(press).state.scores) == 11
    for name in ("Coaching and messages", "Next: Piglet", "Play Again"):
        keyboard.press("Tab")
        expect(player[":focus"]).to_have_accessible_name(name)
    keyboard.press("Enter")
    assert not player.idle().state.over
    assert player.page.evaluate("document.activeElement.role") == "gridcell"


def test_the_computer_shows_its_run_one_move_at_a_time(play):
    record = game_record("duel", level="hard", seed=3)
    player = play(stored=saved_game(record) | options(pace=200))
    player.page.evaluate("""() => {
      window.seen = [];
      new MutationObserver(() => seen.push(field.querySelectorAll("[data-mark=blue]").length))
        .observe(field, { subtree: true, attributeFilter: ["data-state"] });
    }""")
    player.click(player.state.grid.members(player.state.layout.blanks)[0])
    found = player.state.scores[1]
    assert found >= 3
    assert set(player.page.evaluate("seen")) == set(range(found + 1))


def test_reloading_and_rotating_lose_nothing_even_before_the_first_dig(play):
    player = play(device=PHONE).choose(game="classic", field="medium")
    player["#tool"].tap()
    player.tap(3).reload()
    assert player.states() == ["closed"] * 3 + ["flag"] + ["closed"] * 252
    expect(player["#tool"]).to_have_attribute("aria-pressed", "true")
    expect(player["#left"]).to_have_text("39")

    player["#tool"].tap()
    before = player.tap(200).states()
    player.page.set_viewport_size(SIDEWAYS["viewport"])
    assert player.reload().states() == before


def test_the_address_resumes_a_game_that_matches_and_keeps_one_that_does_not(play, site_url):
    record = game_record(digs=[100])
    player = play("game=duel&level=hard", stored=saved_game(record))
    assert player.played.record.level == "hard"
    assert player.visit(f"{site_url}?game=classic&level=easy").played.record == record


def test_a_win_sets_the_best_time_and_a_loss_does_not(play):
    player = play(stored=saved_game(game_record(field="easy", digs=[40])))
    mines, wrong = player.hidden_mines(), player.closed_safe()[0]
    player.click(mines[1], button="right").click(wrong, button="right").click(mines[0])
    expect(player.cell(mines[0])).to_have_attribute("data-mark", "hit")
    expect(player.cell(wrong)).to_have_attribute("data-mark", "wrong")
    assert player.states().count("mine") == 9
    expect(player["#best"]).to_be_hidden()

    player.button("Play Again").click()
    elapsed = player.idle().finish().state.elapsed
    time = f"{elapsed // 10 / 100:.2f} s"
    expect(player["#message"]).to_have_text(f"Best time: {time}!")
    expect(player.reload()["#best"]).to_have_text(time)
    player.button("Try Medium").click()
    expect(player['[role="gridcell"]']).to_have_count(256)
    expect(player["#best"]).to_be_hidden()


def test_the_clock_starts_at_the_first_dig_and_stands_still_while_hidden(new_profile, site_url):
    page = prepare(new_profile()).new_page()
    page.clock.install()
    player = Player(page).visit(f"{site_url}?game=classic&field=hard")
    page.clock.fast_forward("30:00")
    player.click(0)
    page.clock.fast_forward("10:00")
    player.set_visibility("hidden")
    page.clock.fast_forward("40:00")
    player.set_visibility("visible")
    player.click(player.closed_safe()[0])
    assert player.state.elapsed // 600_000 == 1


@pytest.mark.tour
def test_every_mode_and_level_plays_with_the_server_stopped(new_context, start_server, site_dir):
    server = start_server(site_dir)
    player = Player(prepare(new_context()).new_page()).visit(server.url)
    player.page.wait_for_selector("html[data-offline]", state="attached")
    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload().choose(field="small")
    for level in LEVELS:
        player.choose(level=level).click(player.closed_safe()[0])
        assert player.played.record.level == level
        assert len(player.played.record.moves) >= 2
    for game, players in MODES[1:]:
        player.choose(game=game, players=players, field="small" if game == "duel" else "easy")
        assert player.finish().state.over


@pytest.mark.tour
def test_an_update_waits_for_the_end_of_the_game_and_comes_with_storage_full(
    new_context, start_server, tmp_path
):
    def publish_version(name):
        web = read_web()
        web["app.js"] += f'document.documentElement.dataset.version = "{name}";'.encode()
        publish(assemble(web, runtime()), tmp_path)

    publish_version("old")
    context = prepare(new_context(), saved_game(game_record(field="easy", digs=[40])))
    player = Player(context.new_page()).visit(start_server(tmp_path).url)
    player.from_menu("Your data")
    expect(player["dialog"]).to_contain_text("Ready to play offline")
    expect(player.back_to_game()["#notices"]).to_have_text("")
    publish_version("new")
    player.set_visibility("visible")
    expect(player["#notices"]).to_contain_text("A new version is ready")
    player.page.evaluate(FILL_STORAGE)
    player.click(player.hidden_mines()[0])
    expect(player["html"]).to_have_attribute("data-version", "old")
    player.button("Play Again").click()
    expect(player["html"]).to_have_attribute("data-version", "new")
    assert player.ready().states() == ["closed"] * 81
    player.from_menu("Past games")
    expect(player["#games"]).to_contain_text("You hit a mine")
