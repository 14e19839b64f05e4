"""The Daily place, the daily puzzle and puzzle rush."""

from mineduel.locales import english
from mineduel.referee.daily import daily_level
from mineduel.session.study.rush import LIMIT_MS
from support.device import CHRISTMAS, DAY, Device
from support.rushing import answer, lost_rush

TODAY = CHRISTMAS // DAY
FIRST_OF_FEBRUARY = 20_850


def place(tab, day=None):
    return tab.ask("daily_place", day=day)


def stages(tab, day=None):
    return [row["stage"] for row in place(tab, day)["rows"]]


def solve(tab, right=True):
    answers = tab.stack[-1]["posed"]["answers"]
    closed = [at for at, letter in enumerate(tab.board["cells"]) if letter == "."]
    return tab.move(next(at for at in closed if (at in answers) == right), "tap")


def test_the_rival_climbs_through_the_week_but_only_from_february():
    week = [daily_level("duel", FIRST_OF_FEBRUARY + day) for day in range(-1, 8)]
    assert week == ["hard", "easy", "casual", "medium", "hard", "sharp", "expert", "master", "easy"]


def test_finishing_all_three_is_an_occasion_with_something_to_share():
    tab = Device().open()
    duel, classic, puzzle = (row["call"] for row in place(tab)["rows"])
    assert (stages(tab), place(tab)["streak"]) == (["untried"] * 3, 0)
    tab.obey(duel).lose().obey(classic).win()
    assert not place(tab)["share"]
    shown = place(solve(tab.obey(puzzle)))
    assert (shown["share"]["picture"], shown["streak"]) == ("🟧🟩🟩", 1)
    assert english(*shown["lines"]).startswith("That is all three for today! Next board in")


def test_the_daily_puzzle_is_the_same_for_all_and_only_its_first_try_counts():
    one, other = (Device(seed=seed).open().do("daily_puzzle", day=TODAY) for seed in (1, 2))
    assert one.board["cells"] == other.board["cells"]
    solve(one, right=False)
    solve(one.reload().do("to_game").do("daily_puzzle", day=TODAY))
    assert stages(one)[2] == "lost"
    assert one.refuses("daily_puzzle", day=TODAY + 1)


def test_a_past_day_is_that_days_board_and_is_practice():
    then = Device(now=CHRISTMAS - 3 * DAY).open(game="duel", field="daily").state.layout
    tab = Device().open()
    duel, _, puzzle = (row["call"] for row in place(tab, TODAY - 3)["rows"])
    assert tab.obey(duel).state.layout == then
    solve(tab.win().obey(puzzle))
    assert (stages(tab, TODAY - 3), tab.home["stars"]) == (["untried"] * 3, {})


def test_the_calendar_is_the_month_up_to_today():
    shown = place(Device().open())
    assert [day["date"] for day in shown["month"] if day["stages"]] == [*range(1, 26)]
    assert (shown["weekday"], len(shown["month"]), shown["later"]) == (1, 31, None)


def test_a_rush_has_the_next_puzzle_ready_and_they_get_harder():
    tab, met = Device().open().do("rush").wait().do("begin_rush"), []
    for _ in range(10):
        met.append(tab.wait().stack[-1]["coming"][0]["difficulty"])
        assert answer(tab).bar["clock"]["running"]
    assert tab.panel["score"] == 10
    assert sum(met[:4]) < sum(met[-4:])


def test_the_clock_stands_while_no_puzzle_is_ready():
    tab = Device().open().do("rush").do("begin_rush")
    assert (tab.bar["clock"]["running"], tab.screen["phase"]) == (False, "wait")


def test_a_rush_ends_at_three_minutes_and_keeps_the_best_score():
    tab = answer(answer(Device().open().do("rush").do("begin_rush"))).wait()
    tab.clock = LIMIT_MS
    assert english(*tab.do("refresh").panel["text"]) == "Time is up. A new best score: 2!"
    assert english(*lost_rush(tab.reload()).panel["text"]) == "Three misses. Best score: 2"


def test_three_misses_end_it_and_can_be_looked_at_and_the_game_below_is_untouched():
    tab = Device().open().begin()
    record = tab.game["record"]
    missed = lost_rush(tab).panel["missed"]
    assert len(missed) == 3
    assert tab.obey(missed[1]["call"]).panel["kind"] == "study"
    assert tab.do("leave").panel["missed"] == missed
    assert (tab.do("to_game").game["record"], tab.home["depth"]) == (record, 0)
