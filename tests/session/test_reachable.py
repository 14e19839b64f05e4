"""A begun game is always reachable."""

import pytest

from mineduel.locales import english
from mineduel.storage import shelf
from mineduel.storage.shelf import MOST_UNFINISHED
from support.device import Device


def test_a_begun_game_outranks_a_blank_one_left_later():
    device = Device()
    hard = device.open(game="classic", field="hard").begin()
    blank = device.open()
    assert blank.id != hard.id
    hard.close()
    blank.close()
    assert device.open().record == hard.record


def test_a_detour_by_address_comes_back_to_the_begun_game():
    tab = Device().open().begin()
    duel = tab.id
    assert tab.visit(game="classic").listed("resume") == [duel]
    assert tab.visit().id == duel


def test_an_embed_whose_attribute_changes_lists_its_game_and_has_the_defaults():
    device = Device()
    first = device.open(embedded=True, game="classic").begin()
    first.close()
    second = device.open(embedded=True)
    assert second.record.level == "medium"
    assert second.listed("resume") == [first.id]


def test_unfinished_games_in_a_file_are_listed_and_one_replaces_a_blank():
    there = Device(seed=1)
    begun = [there.open(game=game).begin().id for game in ("duel", "classic")]
    busy = Device().open().begin()
    assert sorted(busy.import_data(there.export()).listed("resume")) == sorted(begun)
    idle = Device().open().import_data(there.export())
    assert (idle.id, idle.listed("resume")) == (begun[1], begun[:1])


def test_the_least_played_game_is_dropped_first_and_then_counted():
    tab = Device().open(game="classic", field="hard").begin().dig().dig()
    hard = tab.id
    tab.choose(field="medium")
    for _ in range(MOST_UNFINISHED + 5):
        tab.begin().do("new")
    listed = tab.listed("resume")
    assert hard in listed
    assert len(listed) == MOST_UNFINISHED
    assert tab.card("Medium")["Games"] == str(MOST_UNFINISHED + 5)
    assert f"{MOST_UNFINISHED} unfinished" in english(tab.ask("past_games", page=0)["limits"])


def test_only_the_last_finished_games_are_kept_and_they_come_in_pages(monkeypatch):
    monkeypatch.setattr(shelf, "MOST_FINISHED", 40)
    tab = Device().open(game="classic", field="5x5/1")
    ids = [tab.do("new").win().id for _ in range(43)]
    assert tab.listed("review_past") == ids[:2:-1]
    assert [len(tab.ask("past_games", page=page)["entries"]) for page in (0, 1, 9)] == [30, 10, 10]


def test_a_reload_keeps_the_results_card_and_the_review_and_ends_nothing_again():
    tab = Device().open(game="classic").win()
    card = tab.screen
    assert tab.events.count("end") == 1
    assert tab.reload().screen == card
    review = tab.do("review").do("step", index=2, playing=False).screen
    assert tab.reload().screen == review
    assert tab.events == []


def test_a_reload_keeps_a_blank_game_and_a_tab_with_a_damaged_memory_finds_its_begun_one():
    tab = Device().open()
    blank = tab.record
    assert tab.reload().record == blank
    assert tab.events == ["start"]
    begun = tab.begin().record
    tab.game["record"] = "1.cut"
    assert tab.reload().record == begun


def test_a_new_deal_can_be_taken_back_even_after_other_blank_ones():
    tab = Device().open(game="classic", field="hard").begin()
    assert tab.do("new").told == [], "one click is not worth a word"
    before = tab.dig().dig().dig().dig().record
    offer = tab.do("new").notices[-1]["offer"]
    tab.choose(game="duel").choose(players=2).reload()
    assert tab.home["previous"] == offer["call"]["args"]["game"]
    assert tab.obey(offer["call"]).record == before


def test_a_challenge_keeps_its_field_when_the_level_changes():
    link = Device(seed=1).open(field="small").win().shares()["challenge"]["link"]
    tab = Device().open().do("follow", link=link)
    layout = tab.state.layout
    assert tab.choose(level="hard").state.layout == layout
    assert tab.record.level == "hard"
    challenge = tab.id
    assert tab.choose(game="classic").listed("resume") == [challenge]


@pytest.mark.parametrize("source", ["board", "challenge", "daily"])
def test_play_again_offers_a_given_board_again_and_new_game_does_not(source):
    tab = Device().open(game="classic")
    if source == "board":
        tab.open_board("b=1&m=00000000010000g80")
    elif source == "challenge":
        tab.do("follow", link=tab.win().shares()["challenge"]["link"])
    else:
        tab.do("daily", game=None)
    start, mines = tab.board["cells"], tab.state.layout.mines
    tab.lose().do("again")
    assert (tab.board["cells"], tab.state.layout.mines) == (start, mines)
    assert tab.do("new").state.layout is None


def test_a_game_in_two_tabs_is_one_game():
    device = Device()
    one = device.open(game="classic", field="medium").begin()
    two = device.open().do("resume", game=one.id)
    ahead = one.dig().record
    assert two.dig(mine=True).record == ahead, "a tap aimed at the old position is dropped"
    two.win()
    assert one.do("refresh").state.over
    assert "end" not in one.events
    assert one.card("Medium")["Games"] == "1"
