"""The daily boards, from the first move to the streak."""

import pytest

from support.device import CHRISTMAS, DAY, Device

GAMES = pytest.mark.parametrize("game", ["classic", "duel"])


@GAMES
def test_the_attempt_survives_a_detour_and_its_tab(game):
    device = Device()
    tab = device.open(game=game, field="daily").begin()
    attempt = tab.record
    assert tab.visit(game=game, field="medium").do("daily", game=None).record == attempt
    for _ in range(25):
        tab.choose(field="medium").begin().wait().dig(mine=game == "duel")
    tab.close()
    again = device.open(game=game, field="medium").do("daily", game=None)
    assert again.record == attempt
    assert "daily-practice" not in again.told
    assert again.win().row(game.capitalize()) == [1, 1, 1, 1]


@pytest.mark.parametrize("opened_first", [False, True])
def test_a_second_tab_shares_the_live_attempt_and_gets_no_help(opened_first):
    device = Device()
    one = device.open(game="classic", field="daily")
    two = device.open(game="classic", field="daily") if opened_first else None
    one.begin()
    two = two.do("refresh") if two else device.open(game="classic", field="daily")
    assert two.record == one.record
    assert two.refuses("take_help", position="") == "refused-no-help"
    two.lose()
    assert one.dig().state.over
    assert one.row("Classic") == [1, 0, 1, 0]


def test_an_attempt_that_only_its_tab_could_store_is_not_given_as_practice():
    device = Device()
    device.refuses = lambda key: ".game." in key
    device.open(game="classic", field="daily").begin()
    assert device.open(game="classic").refuses("daily") == "daily-elsewhere"


@GAMES
def test_after_the_attempt_comes_practice_with_help_and_no_count(game):
    tab = Device().open(game=game, field="daily").lose()
    assert "daily-practice" in tab.choose(field="daily").told
    assert "hint" in tab.screen["may"]
    assert "result" not in tab.win().shares()
    assert tab.row(game.capitalize()) == [1, 0, 1, 0]


def test_at_midnight_an_untouched_board_turns_over_and_takes_no_tap_meant_for_the_old():
    device = Device(now=CHRISTMAS + DAY - 500)
    tab = device.open(game="classic", field="daily")
    assert 490 < tab.reply["wake"] < 500
    device.now += 500
    assert (tab.dig().record.day, tab.record.moves) == (20_813, ())


def test_at_midnight_a_begun_board_says_its_date_and_offers_todays():
    device = Device()
    tab = device.open(game="classic", field="daily").begin()
    old = tab.id
    device.now += DAY
    notice = tab.do("refresh").notice
    assert notice["text"] == [{"id": "daily-stale", "args": {"day": 20_812}}]
    assert tab.obey(notice["offer"]["call"]).record.day == 20_813
    assert tab.win().do("resume", game=old).win().row("Classic") == [2, 2, 2, 2]


def test_a_missed_day_ends_the_streak_wherever_it_is_shown():
    device = Device()
    tab = device.open(game="classic", field="daily").win()
    device.now += 4 * DAY
    assert "1 day running" in tab.do("daily", game=None).win().result
    assert (tab.card("Daily")["Streak"], tab.card("Daily")["Longest"]) == ("1", "1")
    assert tab.row("Classic") == [2, 2, 1, 1]
    device.now += DAY
    assert tab.row("Classic")[3] == 1, "today may yet be won"
    device.now += DAY
    assert tab.row("Classic")[2] == 0


def test_the_board_changes_at_midnight_utc_and_its_rival_replies_alike_to_all():
    times = (CHRISTMAS - 9, CHRISTMAS, CHRISTMAS + DAY - 99)
    eve, early, late = (Device(now=now, seed=now).open(field="daily") for now in times)
    assert eve.board["cells"] != early.board["cells"] == late.board["cells"]
    assert early.dig().wait().record.moves == late.dig().wait().record.moves
    assert early.do("new").record.setup.first == 0


def won_for_days(days):
    tab = Device().open(game="classic", field="daily").win()
    for _ in range(days - 1):
        tab.device.now += DAY
        tab.do("daily", game=None).win()
    return tab


def test_a_streak_stands_while_todays_board_can_still_extend_it():
    tab = won_for_days(3)
    tab.device.now += DAY
    assert (tab.card("Daily")["Streak"], tab.row("Classic")) == ("3", [3, 3, 3, 3])
    assert tab.do("daily", game=None).dig().row("Classic") == [4, 3, 4, 3]
    assert (tab.lose().card("Daily")["Streak"], tab.row("Classic")) == ("0", [4, 3, 4, 0])
    tab.device.now += 2 * DAY
    assert tab.row("Classic") == [4, 3, 0, 0]


def test_clearing_forgets_the_longest_streak():
    tab = won_for_days(3).do("clear_statistics")
    tab.device.now += DAY
    card = tab.do("daily", game=None).win().card("Daily")
    assert (card["Games"], card["Streak"], card["Longest"]) == ("1", "1", "1")


def test_a_move_sends_no_more_after_weeks_of_play():
    def sent(tab):
        return sum(map(len, tab.choose(game="classic", field="hard").begin().dig().dig().requests))

    assert sent(won_for_days(30)) < 1.05 * sent(won_for_days(1))
