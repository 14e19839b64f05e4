"""An import only adds, and two devices that swap files agree."""

import json
from copy import deepcopy

import pytest

from mineduel.errors import BadInputError, NeedsConsentError
from mineduel.formats.links import LONGEST_NAME
from mineduel.storage import shelf
from mineduel.storage.importing import LARGEST_EXPORT
from support.device import CHRISTMAS, DAY, Device
from support.records import game_record, options, saved_game

TINY = {"game": "classic", "field": "6x5/5"}


def device_with(finished, unfinished, **more):
    tab = Device(**more).open(**TINY)
    for _ in range(finished):
        tab.win().do("new")
    for _ in range(unfinished):
        tab.choose(field="hard").begin().do("new")
    return tab


def seen(tab):
    return tab.ask("statistics"), tab.past_games()


def test_older_games_outlast_an_import_of_newer_ones():
    tab, newer = device_with(10, 5), device_with(30, 20, now=CHRISTMAS + DAY, seed=1)
    own = {*tab.listed("review_past"), *tab.listed("resume")}
    tab.import_data(newer.device.export())
    assert own <= {*tab.listed("review_past"), *tab.listed("resume"), tab.id}
    assert len(tab.listed("review_past")) == 40
    assert tab.ask("past_games", page=0)["pages"] == 2


def test_an_import_asks_before_anything_goes(monkeypatch):
    monkeypatch.setattr(shelf, "MOST_FINISHED", 10)
    tab, file = device_with(8, 0), device_with(8, 0, seed=1).device.export()
    with pytest.raises(NeedsConsentError) as asked:
        tab.import_data(file)
    assert asked.value.message["args"] == {"count": 6}
    assert len(tab.listed("review_past")) == 8
    assert len(tab.import_data(file, agreed=True).listed("review_past")) == 10
    assert tab.card("6×5/5")["Games"] == "16"


def test_games_left_before_a_clear_stay_cleared_through_an_export():
    tab = device_with(0, 3)
    tab.do("clear_statistics").win()
    file, before = tab.device.export(), seen(tab)
    assert (tab.card("Hard")["Games"], tab.card("Hard")["Won"]) == ("1", "100%")
    assert seen(tab.import_data(file)) == before
    assert Device(seed=5).open().import_data(file).ask("statistics") == before[0]


def test_a_daily_won_on_one_device_and_lost_on_the_other_keeps_both_games():
    won = Device().open(game="classic", field="daily").win()
    lost = Device(seed=1, now=CHRISTMAS + 5000).open(game="classic", field="daily").lose()
    files = won.device.export(), lost.device.export()
    assert seen(won.import_data(files[1])) == seen(lost.import_data(files[0]))
    assert len(won.listed("review_past")) == 2
    assert (won.card("Daily")["Won"], len(won.card("Daily")["bests"])) == ("50%", 1)
    assert won.row("Classic") == [1, 1, 1, 1]


@pytest.mark.parametrize("first", [0, 1])
def test_two_devices_agree_whichever_imports_first(first):
    tabs = [device_with(3, 2), device_with(2, 1, seed=1, now=CHRISTMAS + 5000)]
    tabs[1].choose(game="duel", field="small").lose().do("new")
    at_once = [seen(deepcopy(tabs[n]).import_data(tabs[1 - n].device.export())) for n in (0, 1)]
    for n in (first, 1 - first):
        tabs[n].import_data(tabs[1 - n].device.export())
    assert [seen(tab) for tab in tabs] == at_once == at_once[::-1]


def test_importing_a_devices_own_export_writes_nothing():
    tab = device_with(3, 2).configure(theme="dark").choose(game="classic", field="daily").win()
    seen(tab)
    before = dict(tab.device.storage)
    assert tab.import_data(tab.device.export()).device.storage == before


def test_imported_names_are_held_to_their_limit():
    record = game_record("duel", 2, digs=[0, 1, 2])
    file = Device(saved_game(record, names=["x" * 999, ""]) | options(ownName="y" * 999)).export()
    tab = Device().open().import_data(file)
    assert tab.reply["settings"]["ownName"] == "y" * LONGEST_NAME
    assert tab.device.stored("game.a")["names"] == ["x" * LONGEST_NAME, ""]


def test_a_file_past_the_limit_is_refused_by_its_size_alone():
    with pytest.raises(BadInputError, match="too large"):
        Device().open().ask("import_data", size=LARGEST_EXPORT + 1, content="", agreed=False)


def test_a_file_of_nothing_but_brackets_is_not_parsed(monkeypatch):
    file = json.dumps({"format": "mineduel-data", "entries": [[]] * 500_000})
    monkeypatch.setattr("mineduel.storage.importing.parsed", pytest.fail)
    with pytest.raises(BadInputError):
        Device().open().import_data(file)
