import pytest

from mineduel.locales import english
from support.device import Device, advice
from support.replays import DIG, FIELD, WON, avf, evf, rmv


@pytest.mark.parametrize("write", [avf, evf, rmv])
def test_a_replay_opens_as_a_review_with_its_figures(write):
    tab = Device().open().open_board(write(WON))
    assert (tab.panel["kind"], tab.panel["moves"]) == ("review", 5)
    assert english(tab.screen["chip"][0]) == "Ann"
    [notice] = tab.screen["notices"]
    assert english(*notice["text"]) == "Replay opened: 1.50 s · 3BV 2 · 5 clicks"
    assert advice("grade", game=tab.panel["game"], shown=0, done="")
    assert tab.reload().panel["moves"] == 5
    other = Device().open().visit(tab.shares()["replay"]["link"])
    assert other.panel["game"] == tab.panel["game"]
    assert not tab.do("step", index=0, playing=False).screen["notices"]
    assert tab.bar["goal"] is None


def test_it_is_one_past_game_and_counts_for_nothing():
    tab = Device().open()
    statistics = tab.ask("statistics")
    for write in (avf, evf, avf):
        tab.open_board(write(WON)).do("leave")
        [game] = tab.listed("review_past")
    assert english(tab.do("review_past", game=game).screen["chip"][0]) == "Ann"
    tab.do("retry").win()
    assert tab.ask("statistics") == statistics
    assert tab.device.stored("profile")["bests"] == {}


def test_an_unfinished_one_is_reviewed_but_not_kept():
    tab = Device().open().open_board(evf(FIELD.playing((DIG, (2, 0)))))
    assert tab.panel["kind"] == "review"
    assert not tab.past_games()
