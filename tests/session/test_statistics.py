"""What counts, and as what."""

import json
from unittest.mock import ANY

from mineduel.locales import english
from mineduel.storage.results import RESULTS_KEPT
from support.device import Device


def test_only_a_faster_win_on_the_same_kind_of_board_is_a_best_time():
    tab = Device().open(game="classic")
    for field, boards, ms, is_best in [
        ("easy", "ordinary", 5000, True),
        ("easy", "ordinary", 6000, False),
        ("easy", "no-guess", 7000, True),
        ("12x7/19", "ordinary", 9000, True),
        ("9x9/10", "ordinary", 4000, True),
    ]:
        assert ("Best time" in tab.choose(field=field, boards=boards).win(ms).result) == is_best
    assert tab.card("Easy")["bests"] == ["4.00 s", "5.00 s", "6.00 s"]
    assert tab.card("Easy, no-guess")["bests"] == ["7.00 s"]
    assert english(tab.bar["best"]) == "4.00 s"


def test_a_game_left_for_another_is_played_and_not_won_until_it_is_won():
    tab = Device().open(game="classic").win(3000).do("new").win(2000).do("new").begin()
    left = tab.id
    assert tab.card("Easy")["Streak"] == "2"
    tab.do("new").move(0, "flag").do("new").win(4000).do("new").lose().do("new").win(1000)
    assert tab.card("Easy") == {
        "Games": "6",
        "Won": "67%",
        "Streak": "1",
        "Longest": "2",
        "Mean time": "2.50 s",
        "Mean 3BV/s": ANY,
        "Mean efficiency": ANY,
        "bests": ["1.00 s", "2.00 s", "3.00 s"],
    }
    card = tab.do("resume", game=left).win().card("Easy")
    assert (card["Games"], card["Won"]) == ("6", "83%")


def test_another_tabs_game_is_no_loss_and_breaks_no_streak():
    device = Device()
    one = device.open(game="classic").win().do("new").begin()
    two = device.open(game="classic").win()
    assert (two.card("Easy")["Games"], two.card("Easy")["Streak"]) == ("2", "2")
    assert one.win().card("Easy")["Streak"] == "3"


def test_a_game_put_aside_for_hundreds_of_others_counts_once_and_the_profile_stays_small():
    device = Device()
    tab = device.open(game="classic", field="medium").begin()
    aside = tab.id
    tab.choose(field="5x5/1")
    for _ in range(RESULTS_KEPT + 30):
        tab.win().do("new")
    assert tab.do("resume", game=aside).win().card("Medium")["Games"] == "1"
    card = tab.card("5×5/1")
    assert card["Games"] == card["Streak"] == str(RESULTS_KEPT + 30)
    assert len(device.stored("profile")["results"]) == RESULTS_KEPT
    assert len(json.dumps(device.stored("profile"))) < 80_000


def test_a_duel_counts_from_the_persons_first_move():
    tab = Device().open(field="small", level="hard").win().do("new").wait()
    assert tab.record.moves
    assert tab.do("new").row("Badger") == [1, 0]
    assert tab.begin().do("new").row("Badger") == [1, 1]


def test_help_sets_no_time_and_a_known_field_is_practice_rather_than_assisted():
    tab = Device().open(game="classic").begin().take_help().win()
    assert "Assisted" in tab.result
    link, counted = tab.shares()["challenge"]["link"], tab.card("Easy")
    assert (counted["Games"], counted["bests"]) == ("1", [])
    for take in (
        lambda: tab.do("review").do("retry"),
        lambda: tab.do("follow", link=link),
        lambda: tab.open_board("b=1&m=00000000010000g80"),
    ):
        assert "Assisted" not in take().win().result
        assert "Practice." in english(*tab.past_games()[0]["standing"])
        assert "assisted" not in tab.record.marks
        assert tab.card("Easy") == counted


def test_clearing_forgets_left_games_too_and_keeps_the_daily_attempts():
    tab = Device().open(game="classic", field="daily").win().do("new").win().do("new").begin()
    assert tab.do("new").ask("clear_statistics")["cards"] == []
    assert tab.reload().win().card("Easy")["Games"] == "1"
    assert "daily-practice" in tab.choose(field="daily").told


def test_the_results_card_measures_a_win_and_a_loss():
    for last, measures in (
        (6, "3BV 3, 0.75 3BV/s, 4 clicks, 75% efficiency"),
        (4, "3BV 2/3, 0.50 3BV/s, 4 clicks, 50% efficiency"),
    ):
        tab = Device().open().open_board("7x1:u28").move(0).move(2, "flag").move(3)  # ..*.*..
        tab.clock = 4000
        said = tab.move(last).panel["result"]["measures"]
        assert ", ".join(map(english, said)).replace("\xa0", " ") == measures


def test_a_win_by_the_first_dig_sets_no_time():
    tab = Device().open(game="classic", field="9x9/1").move(40)
    assert "sets no best time" in tab.result
    assert (tab.card("9×9/1")["Won"], tab.card("9×9/1")["bests"]) == ("100%", [])


def test_a_time_over_a_minute_reads_as_the_clock_does():
    assert Device().open(game="classic").win(ms=136_779).card("Easy")["bests"] == ["2:16.77"]
