"""Whatever happens to storage, tabs or the worker, nothing is lost and play goes on."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mineduel.playthrough import played_through
from support.player import FILL_STORAGE, PREFIX, Player, nearly_won, prepare, remove_from_worker
from support.records import closed_safe, game_record, options, saved_game

CLASSIC = game_record(digs=[136])


def export(player):
    player.from_menu("Your data")
    with player.page.expect_download() as download:
        player.button("Export to a file").click()
    return download.value.path().read_text("utf-8")


def test_full_storage_keeps_the_last_save_and_the_game_can_still_be_exported(play):
    player = play(stored=saved_game(CLASSIC))
    player.page.evaluate(FILL_STORAGE)
    for mine in player.hidden_mines()[:12]:
        player.click(mine, button="right")
    expect(player["#notices"]).to_contain_text("Storage is full")
    assert player.states().count("flag") == 12
    assert player.played.record.moves[0] == CLASSIC.moves[0]
    assert player.reload().states().count("flag") == 12
    game = json.loads(json.loads(export(player))["entries"][f"{PREFIX}game.a"])
    assert game["record"] == player.game["record"] != player.stored("game.a")["record"]


@pytest.mark.own_python
def test_a_worker_killed_in_mid_move_loses_nothing(play):
    player = play(stored=saved_game(CLASSIC))
    square = player.closed_safe()[0]
    player.hold_replies()
    player.cell(square).click()
    player.await_held_reply()
    player.page.evaluate("() => { gate = null; worker.terminate(); }")
    assert [move.square for move in player.idle().played.record.moves] == [136, square]


def test_a_reload_during_the_computers_run_lets_it_go_on(play):
    record = game_record("duel", level="hard", seed=3)
    player = play(stored=saved_game(record) | options(pace=300))
    player.cell(player.state.grid.members(player.state.layout.blanks)[0]).click()
    player.page.wait_for_selector('#field [data-mark="blue"]')
    player.hold_replies()
    before = player.played
    assert before.computer_to_move
    moves = player.reload().played.record.moves
    assert moves[: len(before.record.moves)] == before.record.moves
    assert len(moves) > len(before.record.moves)


@pytest.mark.parametrize("visited", [False, True], ids=["new", "saved"])
def test_the_field_shows_before_python_and_keeps_the_first_dig(new_context, site_url, visited):
    context, held = prepare(new_context(service_workers="block"), saved_game(CLASSIC)), []
    url = f"{site_url}?game=classic&field={'medium' if visited else 'hard'}"
    if visited:
        Player(context.new_page()).visit(url).page.close()
    context.route("**/*-lean.bin", lambda route: held.append(route))  # noqa: PLW0108 Playwright tags it
    player = Player(context.new_page())
    with context.expect_event("request", lambda request: request.url.endswith("-lean.bin")):
        player.page.goto(url)
    expect(player.cell(136)).to_have_attribute("data-state", "open" if visited else "closed")
    expect(player["#progress"]).to_be_visible()
    square = closed_safe(played_through(CLASSIC).state)[0]
    player.cell(square).click()
    expect(player.cell(square)).to_contain_class("pending")
    player.cell(255).click()
    held[0].continue_()
    assert player.ready().played.record.moves[-1].square == square


def test_two_tabs_keep_their_own_games_and_both_best_times(play, site_url):
    easy, medium = (nearly_won(game_record(field=field, digs=[0])) for field in ("easy", "medium"))
    one = play(stored=saved_game(easy, "a") | saved_game(medium, "b"))
    two = Player(one.page.context.new_page()).visit(site_url)
    ids = one.game["id"], two.game["id"]
    assert sorted(ids) == ["a", "b"]
    assert (one.reload().game["id"], two.reload().game["id"]) == ids

    # One tab's profile is on its way through the engine while the other tab writes.
    one.hold_replies()
    one.cell(one.closed_safe()[0]).click()
    one.await_held_reply()
    two.finish()
    one.release_replies()
    both = "key => Object.keys(JSON.parse(localStorage[key]).bests).length === 2"
    one.page.wait_for_function(both, arg=f"{PREFIX}profile")


def test_without_web_locks_two_tabs_follow_one_game(new_context, site_url):
    context = prepare(new_context(service_workers="block"), saved_game(CLASSIC))
    context.add_init_script("delete Navigator.prototype.locks")
    remove_from_worker(context, "WorkerNavigator.prototype.locks")
    one, two = (Player(context.new_page()).visit(site_url) for _ in range(2))
    for mover, watcher, mine in zip((one, two), (two, one), one.hidden_mines(), strict=False):
        mover.click(mine, button="right")
        expect(watcher.cell(mine)).to_have_attribute("data-state", "flag")


def test_a_damaged_cache_or_value_costs_no_game(play):
    player = play(stored=saved_game(CLASSIC) | {"settings": "{not json", "profile": "[]"})
    expect(player["#notices"]).to_contain_text("damaged")
    assert player.everything_stored()[f"{PREFIX}damaged.settings"] == "{not json"
    player.page.evaluate("""() => {
      for (const storage of [localStorage, sessionStorage])
        for (const [key, text] of Object.entries(storage))
          storage[key] = text.replace('"seats":[]', '"seats":5');
    }""")
    assert player.reload().played.record == CLASSIC
    assert player.states().count("open") == player.state.opened.bit_count()


def test_version_1s_storage_opens_and_an_export_carries_it_to_another_device(play):
    entries = json.loads((Path(__file__).parents[1] / "fixtures/storage-1.json").read_bytes())
    old = play(stored={key.removeprefix(PREFIX): text for key, text in entries.items()})
    expect(old["#notices"]).to_have_text("")
    new = play()
    new.from_menu("Your data")
    file = {"name": "data.json", "mimeType": "application/json"}
    for data, message in (b"{", "not a Mine Duel data file"), (export(old).encode(), "Imported."):
        new["#import-file"].set_input_files(file | {"buffer": data})
        expect(new["#sheet-status"]).to_contain_text(message)
    for player in old, new:
        expect(player["html"]).to_have_attribute("data-theme", "dark")
        player.button("Close").click()
        player.from_menu("Past games")
        expect(player["#games button"]).to_have_count(5)
        expect(player["#games"]).to_contain_text("سارة")
