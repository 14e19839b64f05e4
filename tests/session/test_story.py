"""A review's summary, the order in which its grades arrive, and what it marks on the field."""

import re
import subprocess
import sys
from functools import cache
from itertools import count

import pytest

from mineduel import bots
from mineduel.coach.verdict import FAULTS
from mineduel.errors import BadInputError
from mineduel.locales import english
from mineduel.playthrough import played_through, read_playthrough, state_before
from mineduel.referee import Move
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from support.device import Device, advice
from support.duels import course_of
from support.records import closed_safe, game_record, marks

# Orange falls far behind, where a cost measured apart from the graph once exceeded the chance.
ROUT = (
    "1.duel.1.hard.13x13x33.s9196da468d6710e917e39166b761fc5.0.-.C20Cb0Jp0Ib0H60H90Ko0G70G40Er0Eu0"
    "El0C80E60B00Dd0C50yo0Fh0xa0x40zk0E90A706030Fe0we0Gs090J10wh0c0Fb0xj0Bi0B90w80Gd0xg0yr000l0Ef0"
    ".6867fa39"
)


def replaying(record):
    return Device().open().do("follow", link=f"#replay={record}")


def batches(record, shown=None):
    """Each call's grades, as the page asks for them."""
    stepper = replaying(record).panel
    done = ["0"] * stepper["moves"]
    while batch := advice("grade", game=stepper["game"], shown=shown, done="".join(done)):
        yield batch
        for step in batch:
            assert done[step["index"]] == "0"
            done[step["index"]] = "1"


@cache
def steps_of(record):
    return sorted((step for batch in batches(record) for step in batch), key=lambda s: s["index"])


def summary_of(record, given=None):
    game = replaying(record).panel["game"]
    return advice("sum_up", game=game, marks=given or [step["marks"] for step in steps_of(record)])


def told(summary):
    return {point["index"]: english(*point["text"]) for point in summary["points"]}


def sure_mines(state):
    view = state.view()
    chances = solve(view).chances
    return [square for square in view.closed_squares() if chances[square] == 1]


@cache
def flooded_at_once():
    """A duel whose first move hands over most of what the rival needs, and how many that is."""
    for seed in count():
        played = played_through(game_record("duel", 2, "small", seed))
        blanks = played.state.grid.members(played.state.layout.blanks & played.state.layout.safe)
        played = played.after(Move("dig", blanks[0]))
        if (handed := len(sure_mines(played.state))) >= 8:
            break
    while not played.state.over:
        played = played.after(bots.choose("hard", played.state.view(), Rng(0)))
    return played.text(), handed


def test_a_cost_is_part_of_the_chance_that_the_graph_shows():
    costs = 0
    for step in steps_of(ROUT):
        move = step["marks"]
        graphed = 1 - step["outlook"] if move["side"] else step["outlook"]
        assert move["loss"] <= move["before"] == pytest.approx(graphed)
        if cost := re.search(r"from (\d+)% to (\d+)%", english(*step["text"])):
            assert int(cost[1]) == pytest.approx(100 * graphed, abs=1)
            assert int(cost[1]) - int(cost[2]) == pytest.approx(100 * move["loss"], abs=1.5)
            costs += 1
    assert costs >= 3
    assert steps_of(ROUT)[30]["outlook"] < 0.1


def test_the_field_shows_the_mines_that_a_move_handed_over_or_would_have():
    kinds, records = set(), (ROUT, course_of("small", 1, ("hard", "hard"))[-1].text())
    for record, step in ((each, step) for each in records for step in steps_of(each)):
        index, moves = step["index"], read_playthrough(record).record.moves
        before, after = state_before(record, index), state_before(record, index + 1)
        if supposed := re.search(r"the number (\d) there", english(*step["text"])):
            view, square = before.view(), moves[index].square
            cells = f"{view.cells[:square]}{supposed[1]}{view.cells[square + 1 :]}"
            chances = solve(view._replace(cells=cells)).chances
            assert {chances[mine] for mine in step["mines"]} == {1}
            kinds.add("supposed")
        elif not step["marks"]["hit"]:
            assert step["mines"] == sure_mines(after)
            opened = before.grid.members(after.opened ^ before.opened)
            assert step["flooded"] == (opened if len(opened) > 1 else [])
            kinds.add((bool(step["mines"]), bool(step["flooded"])))
    assert kinds >= {"supposed", (True, True), (False, False)}


def test_a_flood_on_the_first_move_is_the_story_from_its_first_form():
    record, handed = flooded_at_once()
    first, full = replaying(record).panel["summary"], summary_of(record)
    assert told(first)[0] == f"A flood handed over {handed} mines."
    assert re.fullmatch(f"{told(first)[0]} .*luck.* fell from \\d\\d% to \\d+%.", told(full)[0])
    assert [english(side["accuracy"]) for side in first["sides"]] == ["…", "…"]
    assert re.fullmatch(r"\d+%", english(full["sides"][0]["accuracy"]))


def test_the_first_form_needs_no_numpy():
    code = f"""import sys; sys.modules["numpy"] = None
from mineduel.session.review.summary import first_summary
assert first_summary({ROUT!r})["points"]"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_three_greatest_swings_are_told_in_order_with_their_blame():
    given = [step["marks"] | {"before": 0.5, "after": 0.5} for step in steps_of(ROUT)]
    assert (told(calm := summary_of(ROUT, given)), calm["note"]["id"]) == ({}, "story-even")
    given[0] = marks("blunder", after=0.39, loss=0.11)
    given[2] = marks("mistake", after=0.3, loss=0.09)
    given[11] = marks("good", hit=True, chance=0.2, after=0.8)
    given[12] = marks("good")
    given[19] = marks("good", after=0.1)
    assert told(summary_of(ROUT, given)) == {
        2: "A flood handed over 3 mines. There was a better move. "
        "The chance of winning fell from 50% to 30%.",
        11: "A lucky guess, at 20%, found a mine. The chance of winning rose from 50% to 80%.",
        19: "A flood handed over 2 mines. That was bad luck. "
        "The chance of winning fell from 50% to 10%.",
    }


def test_only_a_persons_faults_are_offered_to_learn_from():
    steps = steps_of(ROUT)
    faults = [step for step in steps if step["marks"]["grade"] in FAULTS]
    assert {step["marks"]["side"] for step in faults} == {0, 1}
    call = summary_of(ROUT)["offer"]["call"]
    assert sorted(call["args"]["moves"]) == [s["index"] for s in faults if not s["marks"]["side"]]
    assert replaying(ROUT).do(call["op"], **call["args"]).panel["kind"] == "study"
    assert all(s["revisit"] == (s["mistake"] and not s["marks"]["side"]) for s in steps)
    blameless = [marks("blunder", side=1) for _ in steps]
    assert summary_of(ROUT, blameless)["offer"] is None


def test_the_move_on_screen_is_graded_first_and_at_the_summary_its_turning_points():
    assert [step["index"] for step in next(batches(ROUT, shown=30))] == [30]
    assert [step["index"] for step in next(batches(ROUT))] == [2]
    assert next(batches(ROUT, shown=44))[0]["index"] == 0
    assert [step["index"] for step in steps_of(ROUT)] == list(range(44))


def test_marks_for_another_game_are_refused():
    with pytest.raises(BadInputError, match="marks"):
        summary_of(ROUT, [marks("good")])


def test_a_lost_classic_game_tells_its_fatal_dig_at_once_and_then_its_needless_guess():
    played = played_through(game_record(field="easy", seed=3, digs=[40]))
    chances = solve(played.state.view()).chances
    played = played.after(Move("dig", next(s for s in closed_safe(played.state) if chances[s])))
    record = played.after(Move("dig", sure_mines(played.state)[0])).text()
    fatal = {2: "This dig hit a mine that the numbers had already proved."}
    assert told(replaying(record).panel["summary"]) == fatal
    guess = "A needless guess got away with a risk of 25%. Another square was sure to be safe."
    assert told(summary_of(record)) == {1: guess} | fatal
    assert summary_of(record)["offer"]["call"]["args"]["moves"] == [2, 1]
    assert "The marked numbers prove it." in english(*steps_of(record)[1]["text"])
    assert steps_of(record)[1]["because"]


def test_classic_for_two_tells_of_the_flood_that_scored():
    tab = Device().open(game="classic", players="2", field="easy").win().do("review")
    opened = state_before(tab.panel["game"]["record"], 1).opened.bit_count()
    assert told(tab.panel["summary"])[0] == f"A flood scored {opened} squares."


def test_the_summary_is_a_place_of_its_own_that_a_reload_keeps():
    tab = replaying(ROUT)
    end = tab.board["cells"]
    assert tab.reload().panel["summary"]
    screen = tab.do("step", index=999, playing=False).screen
    assert (screen["panel"]["summary"], screen["board"]["cells"]) == (None, end)
    assert tab.do("step", index=None, playing=True).panel["playing"] is False
    assert tab.panel["summary"]
