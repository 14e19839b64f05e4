"""Data that a release stored opens whole. The fixtures must never be edited."""

import json
from pathlib import Path
from typing import Annotated, TypedDict

import pytest

from mineduel.formats.record import write_record
from mineduel.locales import english
from mineduel.storage.store import PREFIX, Kind, Store
from support.device import Device
from support.far import Side, exchange, play

FOLDER = Path(__file__).parents[1] / "fixtures"


def entries_of(name):
    data = json.loads((FOLDER / name).read_text("utf-8"))
    return data.get("entries", data)


def games_in(entries):
    kinds = (f"{PREFIX}game.", f"{PREFIX}recent.")
    return [json.loads(text) for key, text in entries.items() if key.startswith(kinds)]


@pytest.mark.parametrize("imported", [False, True], ids=["stored", "imported"])
@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*-1*.json")))
def test_every_game_time_and_name_opens(name, imported):
    entries = entries_of(name)
    tab = Device({} if imported else entries).open()
    file = json.dumps({"format": "mineduel-data", "version": 1, "entries": entries})
    for _ in range(2 * imported):
        tab.import_data(file)
    assert tab.told == []
    assert (tab.reply["settings"]["firstName"], tab.reply["settings"]["theme"]) == ("Zoë", "dark")
    for subject, ms in json.loads(entries[f"{PREFIX}profile"])["best"].items():
        card = tab.card(subject.capitalize().replace(" no-guess", ", no-guess"))
        assert card["bests"][0] == f"{ms // 10 / 100:.2f} s"
    for game in games_in(entries):
        old = game["screen"]
        if old["stage"] == "over":
            assert tab.do("review_past", game=game["id"]).panel["game"]["record"] == old["record"]
        elif old["underWay"]:
            assert tab.do("resume", game=game["id"]).board["cells"] == old["cells"]
            assert write_record(tab.record) == old["record"]
            assert tab.bar["clock"]["ms"] == game["elapsed"]


def test_what_was_counted_is_not_counted_again():
    entries = entries_of("data-1-full.json")
    tab = Device(entries).open()
    assert tab.board["cols"] == 30
    assert tab.card("Hard")["Games"] == "0", "it is being played"
    assert (tab.row("Mole"), tab.row("Owl")) == ([1, 0], [0, 1])
    assert tab.row("Classic") == [1, 1, 1, 1]
    assert tab.win().card("Hard")["Games"] == "1"
    assert tab.do("resume", game=tab.home["previous"]).lose().row("Owl") == [0, 1]
    tab.import_data((FOLDER / "data-1-full.json").read_bytes())
    assert tab.listed("resume") == []
    assert (tab.card("Hard")["Won"], tab.card("Easy")["Games"]) == ("100%", "1")
    assert "daily-practice" in tab.choose(game="classic", field="daily").told


def test_a_daily_attempt_begun_in_version_1_goes_on():
    entries = entries_of("storage-1.json")
    (attempt,) = (game for game in games_in(entries) if game["screen"]["unaided"])
    assert Device(entries).open(game="classic", field="daily").id == attempt["id"]


@pytest.mark.parametrize("harm", [{"choice": {"level": 5}}, {"cells": None, "cols": "x"}])
def test_a_bad_cached_screen_does_not_cost_a_sound_record(harm):
    entries = entries_of("data-1-games.json")
    game = max(games_in(entries), key=lambda game: game["savedAt"])
    entries[f"{PREFIX}game.{game['id']}"] = json.dumps(game | {"screen": game["screen"] | harm})
    assert Device(entries).open().board["cells"] == game["screen"]["cells"]


@pytest.mark.parametrize("imported", [False, True], ids=["stored", "imported"])
def test_version_2_opens_whole(imported):
    tab = Device({} if imported else entries_of("data-2-full.json")).open()
    for _ in range(2 * imported):
        tab.import_data((FOLDER / "data-2-full.json").read_bytes())
    assert tab.told == []
    assert (tab.reply["settings"]["firstName"], tab.reply["settings"]["language"]) == ("Zoë", "fr")
    assert (tab.board["cols"], len(tab.record.moves), len(tab.listed("review_past"))) == (30, 1, 4)
    assert tab.card("Easy")["bests"] == ["12.34 s"]
    assert (tab.row("Rabbit"), tab.row("Ravi"), tab.row("Classic")) == (
        [1, 0],
        [1, 0],
        [1, 0, 1, 0],
    )
    syllabus = tab.ask("syllabus")
    assert syllabus["rating"]["args"] == {"rating": 1014}
    assert sum(lesson["done"] for part in syllabus["parts"] for lesson in part["lessons"]) == 1


@pytest.mark.parametrize("imported", [False, True], ids=["stored", "imported"])
def test_version_2_keeps_its_series_streaks_and_games(imported):
    tab = Device({} if imported else entries_of("storage-2.json")).open(game="classic")
    for _ in range(2 * imported):
        tab.import_data((FOLDER / "data-2-series.json").read_bytes())
    easy, daily = tab.card("Easy"), tab.card("Daily")
    assert [easy[name] for name in ("Games", "Won", "Streak")] == ["3", "67%", "1"]
    assert [daily[name] for name in ("Games", "Won", "Streak")] == ["3", "100%", "3"]
    assert easy["bests"][0] == "7.00 s"
    rows = [tab.row(name) for name in ("Classic", "Duel", "Badger")]
    assert rows == [[3, 3, 3, 3], [4, 2, 4, 1], [2, 2]]
    assert len(tab.listed("review_past")) == 13
    assert {*tab.listed("resume"), tab.id} >= {"812e90f273ef", "d20812", "96dd3df83a3c"}
    result = tab.do("resume", game="ae2041a17168").win().result
    assert "Ann 3, Bo 1" in result or "Ann 2, Bo 2" in result


def test_a_match_begun_in_version_2_is_played_to_its_end():
    host, guest = (
        Side(seat, device=Device(entries_of(name), seed=seat)).connect()
        for seat, name in enumerate(["storage-2.json", "storage-2-guest.json"])
    )
    for side in (host, guest):
        side.name = side.tab.panel["match"]
        side.keys = side.match["keys"]
    assert len(host.played.record.moves) == 5
    exchange(host, guest)
    play(host, guest)
    assert host.played.text() == guest.played.text()
    assert "Cy" in host.tab.result


def test_a_tab_of_version_2_goes_on_after_an_update():
    tab, old = Device(entries_of("storage-2.json")).open(), entries_of("tab-2.json")
    tab.reply["tab"] = old
    assert tab.reload().game["record"] == old["game"]["record"]


def test_links_of_version_2_open():
    links = entries_of("links-2.json")
    assert Device().open(link=links["replay"]).panel["kind"] == "review"
    assert Device().open(link=links["challenge"]).game["challenge"]["name"] == "Ravi"
    sheet = Device().open(link=links["invitation"]).home["friends"]["sheet"]
    assert "Di" in english(*sheet["says"])


def test_each_type_takes_its_own_steps_in_order_and_a_default_needs_none():
    class Shape(TypedDict):
        steps: list[int]
        added: Annotated[bool, True]

    def step(number):
        return lambda _store, _name, value: {"steps": [*value["steps"], number]}

    kind, store = Kind("shape", Shape, 3, {1: step(1), 2: step(2)}), Store({}, surveyed=True)
    for version, steps in [(1, [1, 2]), (2, [2]), (3, [])]:
        text = json.dumps({"version": version, "steps": []})
        assert store.decode(kind, "", text) == {"steps": steps, "added": True}
