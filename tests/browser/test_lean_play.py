"""Play needs nothing that was cut from the interpreter, and loses nothing if it ever does."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from mineduel.site import lean, wasm
from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.runtime import WASM, build_runtime, packed_interpreter
from mineduel.site.sources import read_web
from support import wasm_code
from support.bare_page import (
    assert_answers,
    bare_folder,
    door_of,
    in_python,
    runtime,
    visit,
    wait_for,
    write_bare_site,
)
from support.every_mode import play_every_mode
from support.player import Player, prepare

pytestmark = pytest.mark.tour


def cut_too_far(folder, function):
    whole, plan = (runtime().packages / "pyodide" / WASM).read_bytes(), lean.read_plan()
    kept = plan.kept & ~(1 << wasm_code.exports(whole)[0][function])
    names = {name for name, *_ in wasm.exports(whole)}
    interpreter = packed_interpreter(*lean.cut(whole, plan._replace(kept=kept), names))
    publish(assemble(read_web(), replace(runtime(), interpreter=interpreter)), folder)
    return folder


def test_every_mode_plays_with_no_fallback(start_server, new_context):
    server = start_server(bare_folder())
    page = visit(new_context(), server.url + "?uncached")
    play_every_mode(door_of(page), seed=200)
    assert page.evaluate("workers.length") == 1
    assert not [path for path in server.requests if "patch" in path]


def test_a_blanked_table_is_never_read_but_comes_back_with_the_patch(start_server, new_context):
    page = visit(new_context(may_trap=True), start_server(bare_folder()).url + "?uncached")
    reading = "__import__('unicodedata').name('雷')"
    with pytest.raises(Exception, match="unreachable"):
        in_python(page, reading)
    page.evaluate("outcome(engine.call({}))")
    assert in_python(page, reading) == "CJK UNIFIED IDEOGRAPH-96F7"
    codec = "__import__('_codecs_jp').getcodec('euc_jp')"
    assert in_python(page, f"{codec}.encode('雷')[0].hex()") == "cdeb"


def test_the_stock_runtime_needs_no_plan_lacks_nothing_and_restarts_after_a_crash(
    tmp_path, start_server, new_context, monkeypatch, capsys
):
    monkeypatch.setattr(lean, "PLAN", tmp_path / "lean.json")
    lean.PLAN.write_text("not a plan")
    write_bare_site(tmp_path / "site", built=build_runtime(stock_runtime=True))
    assert "plan" not in capsys.readouterr().err
    server = start_server(tmp_path / "site")
    page = visit(new_context(), server.url + "?uncached")
    assert in_python(page, "__import__('unicodedata').name('雷')") == "CJK UNIFIED IDEOGRAPH-96F7"
    page.evaluate(
        "worker.dispatchEvent(new MessageEvent('message', { data: { type: 'crashed' } }))"
    )
    assert_answers(page)
    assert [path for path in server.requests if "patch" in path]


def test_a_trap_at_the_start_falls_back(tmp_path, start_server, new_context):
    server = start_server(cut_too_far(tmp_path, "Py_InitializeFromConfig"))
    context = prepare(new_context(may_trap=True, service_workers="block"))
    player = Player(context.new_page()).visit(server.url)
    assert player.click(player.hidden_mines()[0]).state.scores == (1, 0)
    assert [path for path in server.requests if "patch" in path]


def test_a_trap_in_a_game_loses_nothing_offline(tmp_path, start_server, new_context):
    """Only Master multiplies matrices, so the trap comes with its reply."""
    server = start_server(cut_too_far(tmp_path, "PyNumber_MatrixMultiply"))
    context, said = prepare(new_context(may_trap=True)), []
    context.on("console", lambda message: said.append(message.text))
    player = Player(context.new_page()).visit(server.url + "?level=master")
    wait_for(player.page, "offline")
    server.stop()
    state = player.reload().state
    miss = state.grid.members(state.layout.safe & ~state.layout.blanks & ~state.opened)[0]
    moves = player.click(miss).played.record.moves
    assert moves[0].square == miss
    assert len(moves) > 1
    assert "The lean runtime trapped." in said
    expect(player["#notices .notice"]).to_have_count(0)


def test_a_tap_before_the_engine_is_ready_shows_and_is_played(new_context, site_url):
    context, held = prepare(new_context(service_workers="block")), []
    context.route("**/*-lean.bin", lambda route: held.append(route))  # noqa: PLW0108 Playwright tags it
    player = Player(context.new_page())
    with context.expect_event("request", lambda request: request.url.endswith("-lean.bin")):
        player.page.goto(site_url + "?game=classic")
    player.cell(40).click()
    expect(player.cell(40)).to_have_class(re.compile("pending"))
    held[0].continue_()
    assert [move.square for move in player.ready().played.record.moves] == [40]
