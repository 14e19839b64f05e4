"""What a host page asks for in the address."""

import pytest

from support.device import Device

BOARD = "b=1&m=00000000010000g80"


@pytest.mark.parametrize("line", ["b=43&m=808", "4x3:0,2,u401", "04 03 00 02 01 00 03 02"])
def test_a_board_outranks_the_game_and_the_field(line):
    tab = Device().open(board=line, game="duel", field="big", boards="no-guess")
    assert tab.state.grid.members(tab.state.layout.mines) == [1, 11]
    assert tab.told == []


def test_a_game_on_a_given_board_survives_a_reload_and_its_tab():
    device = Device()
    tab = device.open(board="b=43&m=808", players="2").move(0)
    begun = tab.reload().record
    assert (begun.setup.players, len(begun.moves)) == (2, 1)
    tab.close()
    again = device.open(board="b=43&m=808", players="2")
    assert again.record == begun
    assert "board" not in again.choose(game="duel").address


@pytest.mark.parametrize("line", ["nonsense", "2x2 1 0:0 ../33"])
def test_a_bad_board_gets_its_cause_and_the_usual_game(line):
    tab = Device().open(board=line)
    assert (tab.panel["kind"], tab.board["cols"]) == ("play", 13)
    assert tab.told[0].startswith("refused-")


def test_a_position_is_studied_and_can_be_played_if_it_marks_every_mine():
    tab = Device().open(board="2x2 1 0:0 ../11").reload()
    assert (tab.panel["kind"], len(tab.panel["offers"])) == ("study", 2)
    assert tab.open_board("4x3x2\nHFHH\nHHHH\nHHHF").panel["kind"] == "play"
    offer = tab.open_board("4x3x2\nHFHH\n112H\n001F").panel["offers"][-1]
    assert tab.obey(offer["call"]).win().state.layout.mines.bit_count() == 2


def test_hints_can_be_turned_off_and_never_forced_on():
    device = Device()
    assert "hint" in device.open(hints="on").panel["tools"]
    assert device.open(hints="OFF").refuses("take_help", position="") == "refused-no-help"
    for address in ({"field": "daily"}, {"players": "2"}):
        assert "hint" not in device.open(hints="on", **address).panel["tools"]


def test_without_controls_nothing_leads_to_another_game():
    tab = Device().open(embedded=True, controls="none", field="small")
    assert "choose" not in tab.panel["tools"] + tab.screen["may"]
    assert tab.win().panel["result"]["onward"] is None
