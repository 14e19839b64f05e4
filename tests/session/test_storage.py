"""Two tabs, full storage, damaged values and imports."""

import json

import pytest

from mineduel.errors import BadInputError
from mineduel.locales import english
from mineduel.storage import results, shelf
from mineduel.storage.store import PREFIX
from support.device import CHRISTMAS, Device
from support.records import closed_safe, game_record, saved_game

CLASSIC = game_record(digs=[136])


def names(tab):
    return [tab.reply["settings"][name] for name in ("firstName", "secondName")]


def test_names_typed_in_two_tabs_both_stay_even_at_the_same_moment():
    device = Device()
    one, two = device.open(), device.open()
    on_its_way = one.send("configure", changes={"firstName": "Ann"})
    two.configure(secondName="Bo")
    one.accept(*on_its_way)
    assert names(device.open()) == ["Ann", "Bo"]


def test_two_wins_at_the_same_moment_both_count():
    device = Device()
    one, two = (device.open(game="classic", field="medium").begin() for _ in range(2))
    while True:
        on_its_way = one.send("move", gesture="dig", square=closed_safe(one.state)[0])
        if on_its_way[0]["screen"]["panel"]["result"]:
            break
        one.accept(*on_its_way)
    two.win()
    one.accept(*on_its_way)
    assert device.open().card("Medium")["Games"] == "2"


def test_a_win_that_full_storage_refused_is_merged_in_and_erases_no_other():
    device = Device()
    old = device.open(game="classic")
    device.fill()
    old.win(1000).configure(firstName="Ann")
    device.free()
    device.open(game="classic").win(2000).configure(secondName="Bo")
    old.do("new").win(3000)
    assert old.unsaved == {}
    assert device.open().card("Easy")["bests"] == ["1.00 s", "2.00 s", "3.00 s"]
    assert names(old) == ["Ann", "Bo"]


def test_a_win_stored_without_its_profile_is_counted_by_the_next_page():
    device = Device()
    device.refuses = lambda key: key.endswith("profile")
    device.open(game="classic").win().close()
    device.free()
    assert device.open().card("Easy")["Games"] == "1"


@pytest.mark.parametrize("full", [False, True])
def test_damaged_values_are_never_lost_and_the_rest_is_used(full):
    cut = saved_game(CLASSIC, "cut", record="1.classic.1")
    damaged = {"settings": "{not json", "profile": {"bests": [1]}, "game.odd": {"screen": 3}} | cut
    device = Device(damaged | saved_game(CLASSIC))
    texts = {key: device.storage[PREFIX + key] for key in damaged}
    device.refuses = lambda key: full and "damaged" in key
    tab = device.open().win()
    assert (tab.id, tab.told[0]) == ("a", "storage-damaged")
    place = PREFIX if full else f"{PREFIX}damaged."
    assert {key: device.storage[place + key] for key in damaged} == texts
    device.free()
    tab.do("refresh")
    assert device.open().card("Medium")["Games"] == "1"
    assert device.storage[f"{PREFIX}damaged.profile"] == texts["profile"]


def test_data_from_a_newer_version_is_kept_as_it_is():
    newer = dict.fromkeys(("settings", "profile", "game.next"), '{"version": 99, "x": 1}')
    device = Device(newer | saved_game(CLASSIC, "later", record="3.something.new"))
    before = dict(device.storage)
    tab = device.open(game="classic").win()
    assert "storage-newer" in tab.told
    assert "Best time" in tab.reload().result
    assert {key: device.storage[key] for key in before} == before
    copy = Device().open().import_data(device.export()).device
    assert copy.storage[f"{PREFIX}game.later"] == before[f"{PREFIX}game.later"]
    assert Device({"mineduel.v7.x": "1"}).open().told == ["storage-newer"]


def test_an_import_fills_blank_names_and_replaces_none():
    there = Device().open().configure(firstName="Far", secondName="Away", theme="dark", dim=True)
    here = Device(now=5).open().configure(firstName="Ann", secondName="", dim=False)
    settings = here.import_data(there.device.export()).reply["settings"]
    assert (names(here), settings["theme"], settings["dim"]) == (["Ann", "Away"], "dark", False)


@pytest.mark.parametrize("long_ago", [False, True])
def test_importing_again_revives_no_game_that_was_lost_since(long_ago, monkeypatch):
    monkeypatch.setattr(results, "RESULTS_KEPT", 5)
    monkeypatch.setattr(shelf, "MOST_FINISHED", 5)
    tab = Device().open(game="classic", field="medium").begin()
    file = tab.device.export()
    tab.lose().choose(field="5x5/1")
    for _ in range(40 * long_ago):
        tab.win().do("new")
    revived = tab.import_data(file).listed("resume")
    assert len(revived) == long_ago
    for game in revived:
        assert "Practice" in tab.do("resume", game=game).win().result
    assert (tab.card("Medium")["Games"], tab.card("Medium")["bests"]) == ("1", [])


def test_two_devices_add_up_once_however_often_they_are_merged(monkeypatch):
    monkeypatch.setattr(results, "RESULTS_KEPT", 3)
    phone, desk = (Device(now=CHRISTMAS + n, seed=n).open(game="classic") for n in (0, 9999))
    for turn in range(1, 7):
        for one, other in (phone, desk), (desk, phone):
            one.do("new").win().import_data(other.device.export())
        phone.import_data(desk.device.export())
        assert phone.card("Easy")["Games"] == desk.card("Easy")["Games"] == str(2 * turn)


def test_an_import_brings_back_cleared_statistics_and_a_stale_tab_does_not():
    device = Device()
    stale = device.open(game="classic").win()
    file = device.export()
    device.fill()
    stale.do("new").win()
    device.free()
    tab = device.open().do("clear_statistics")
    assert stale.card("Easy") is None
    assert tab.import_data(file).card("Easy")["Games"] == "1"


def test_a_bad_file_is_refused_with_its_cause_and_any_encoding_is_read():
    text = Device(saved_game(CLASSIC)).open().win().device.export()
    tab = Device().open()
    for data, cause in [
        (text[:-20], "cut short"),
        ("", "not a Mine Duel data file"),
        (b"\xff\xd8\xff\xe0", "not a Mine Duel data file"),
        ('{"format": "mineduel-data", "entries": {"other": "1"}}', "“other”"),
        (json.dumps(json.loads(text) | {"version": 99}), "newer version"),
        (text.replace("1.classic.1", "1.classic.2"), "is damaged"),
        (text.replace("results", "insults"), "“profile” in that file is damaged"),
        (" " * 6_000_001, "too large"),
    ]:
        with pytest.raises(BadInputError) as refusal:
            tab.import_data(data)
        assert cause in english(refusal.value.message)
    for codec in ("utf-16", "utf-16-le", "utf-8-sig"):
        assert tab.import_data(text.encode(codec)).card("Medium")["Games"] == "1"
