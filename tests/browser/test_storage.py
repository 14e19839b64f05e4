"""Whatever happens to storage, tabs or the worker, nothing is lost and play goes on."""

import json

import pytest
from playwright.sync_api import expect

from mineduel.api.table import table_of
from mineduel.referee import Move
from support.player import PREFIX, Player, game_record, prepare, remove_from_worker, saved_game

CLASSIC = game_record(digs=[136])

FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def nearly_won(field):
    table = table_of(game_record(field=field, digs=[0]))
    while True:
        state = table.state
        square = state.grid.members(state.layout.safe & ~state.opened)[0]
        after = table.after(Move("dig", square, 100))
        if after.state.over:
            return table.record
        table = after


def export(player):
    player.button("Menu and settings").click()
    with player.page.expect_download() as download:
        player.button("Export to a file").click()
    return download.value.path().read_text("utf-8")


def import_bytes(player, data):
    player["#backup-status"].evaluate("status => status.textContent = ''")
    file = {"name": "data.json", "mimeType": "application/json", "buffer": data}
    player["#import-file"].set_input_files(file)
    expect(player["#backup-status"]).not_to_be_empty()
    return player["#backup-status"].text_content()


def test_full_storage_keeps_the_last_save_and_the_game_can_still_be_exported(play):
    player = play(stored=saved_game(CLASSIC))
    player.page.evaluate(FILL_STORAGE)
    for mine in player.hidden_mines()[:12]:
        player.click(mine, button="right")
    expect(player["#notices"]).to_contain_text("Storage is full")
    assert player.states().count("flag") == 12
    assert player.table.record.moves[0] == CLASSIC.moves[0]
    slot = json.loads(json.loads(export(player))["entries"][f"{PREFIX}game.a"])
    assert slot["screen"]["cells"].count("F") == 12


def test_damaged_data_is_set_aside_and_the_rest_is_used(play):
    cut = saved_game(CLASSIC, "cut")
    cut["game.cut"]["screen"]["record"] = cut["game.cut"]["screen"]["record"][:-3]
    damaged = {"settings": "{not json", "profile": {"best": [1]}, "game.odd": {"screen": 3}}
    player = play(stored=damaged | cut)
    expect(player["#notices"]).to_contain_text("damaged")
    assert player.click(0).state.opened
    kept = player.everything_stored()
    assert kept[f"{PREFIX}damaged.settings"] == "{not json"
    assert {f"{PREFIX}damaged.{key}" for key in [*damaged, *cut]} <= kept.keys()


def test_data_from_a_newer_version_is_kept_as_it_is(play):
    later = saved_game(CLASSIC, "later")
    later["game.later"]["screen"]["record"] = "2.something.new"
    newer = dict.fromkeys(("settings", "profile", "game.next"), '{"version": 2, "x": 1}')
    player = play("game=classic", stored=newer | later)
    expect(player["#notices"]).to_contain_text("newer version")
    player.choose(game="classic", field="easy").finish()
    expect(player["#result"]).to_contain_text("a new best time")
    kept = player.reload().everything_stored()
    assert {key: kept[PREFIX + key] for key in newer} == newer
    assert player.stored("game.later")["screen"]["record"] == "2.something.new"


def test_two_tabs_keep_their_own_games_and_both_best_times(play, site_url):
    games = saved_game(nearly_won("easy"), "a") | saved_game(nearly_won("medium"), "b")
    one = play(stored=games)
    two = Player(one.page.context.new_page()).visit(site_url)
    ids = one.slot["id"], two.slot["id"]
    assert sorted(ids) == ["a", "b"]
    assert (one.reload().slot["id"], two.reload().slot["id"]) == ids

    # One tab's profile is on its way through the engine while the other tab writes.
    one.hold_replies()
    one.cell(one.closed_safe()[0]).click()
    one.await_held_reply()
    one.page.evaluate("gate.shift()()")
    one.await_held_reply()
    two.finish()
    one.release_replies()
    assert one.idle().stored("profile")["best"].keys() == {"easy", "medium"}


def test_without_web_locks_two_tabs_on_one_game_both_keep_their_moves(new_context, site_url):
    context = prepare(new_context(service_workers="block"), saved_game(CLASSIC))
    context.add_init_script("delete Navigator.prototype.locks")
    remove_from_worker(context, "WorkerNavigator.prototype.locks")
    tabs = [Player(context.new_page()).visit(site_url) for _ in range(2)]
    mines = tabs[0].hidden_mines()
    for tab, mine in zip(tabs, mines, strict=False):
        tab.click(mine, button="right")
    assert [tab.reload().states().index("flag") for tab in tabs] == mines[:2]


def test_a_worker_killed_in_mid_move_loses_nothing(play):
    player = play(stored=saved_game(CLASSIC))
    square = player.closed_safe()[0]
    player.hold_replies()
    player.cell(square).click()
    player.await_held_reply()
    player.page.evaluate("() => { gate = null; worker.terminate(); }")
    assert [move.square for move in player.idle().table.record.moves] == [136, square]


def test_a_reload_during_the_computers_run_lets_it_go_on(play):
    record = game_record("duel", level="hard", seed=3)
    player = play(stored=saved_game(record) | {"settings": {"pace": 300}})
    player.cell(player.state.grid.members(player.state.layout.blanks)[0]).click()
    player.page.wait_for_selector('#field [data-mark="blue"]')
    player.hold_replies()
    before = player.table
    assert before.computer_to_move
    moves = player.reload().table.record.moves
    assert moves[: len(before.record.moves)] == before.record.moves
    assert len(moves) > len(before.record.moves)


def test_export_and_import_carry_everything_and_remove_nothing(play):
    names = {"settings": {"names": ["Zoë", "<b>"]}, "profile": {"best": {"easy": 9, "hard": 70}}}
    text = export(play(stored=saved_game(CLASSIC) | names))

    player = play(stored={"profile": {"best": {"easy": 5, "medium": 30}}})
    player.button("Menu and settings").click()
    before = player.everything_stored()
    broken_profile = text.replace('\\"easy\\":9', '\\"easy\\":[]').replace(
        '\\"easy\\": 9', '\\"easy\\":[]'
    )
    for data, message in [
        (text[:-20], "cut short"),
        ('{"format": "other"}', "not a Mine Duel data file"),
        (text.replace('"version": 1,\n', '"version": 2,\n'), "newer version"),
        (text.replace("cells", "calls"), "game.a” in that file is damaged"),
        (broken_profile, "'easy' must be a whole number"),
    ]:
        assert message in import_bytes(player, data.encode())
        assert player.everything_stored() == before

    for data in (text.replace("\n", "\r\n").encode("utf-16"), text.encode("utf-8-sig")):
        assert import_bytes(player, data) == "Imported."
        assert player.stored("profile")["best"] == {"easy": 5, "medium": 30, "hard": 70}
        assert player.idle().table.record == CLASSIC
        expect(player.page.get_by_label("First player")).to_have_value("Zoë")


@pytest.mark.parametrize("stored", [None, saved_game(CLASSIC)], ids=["new", "saved"])
def test_the_field_shows_before_python_and_keeps_the_first_dig(new_context, site_url, stored):
    context, held = prepare(new_context(service_workers="block"), stored), []
    context.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108 Playwright tags it
    player = Player(context.new_page())
    with context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        player.page.goto(f"{site_url}?game=classic&field=medium")
    expect(player.cell(136)).to_have_attribute("data-state", "open" if stored else "closed")
    expect(player["#progress"]).to_be_visible()
    safe = table_of(CLASSIC).state
    square = safe.grid.members(safe.layout.safe & ~safe.opened)[0]
    player.cell(square).click()
    expect(player.cell(square)).to_contain_class("pending")
    player.cell(255).click()
    held[0].continue_()
    assert player.ready().table.record.moves[-1].square == square
    assert player.state.elapsed == 0
