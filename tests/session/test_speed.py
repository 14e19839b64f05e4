"""The speed coach: its verdicts, its sums, its drills and the ghost."""

import json

import pytest

from mineduel.coach.speed.clicks import waste_of
from mineduel.coach.speed.reading import read, sight_of
from mineduel.coach.speed.zini import zini
from mineduel.formats.position import read_position
from mineduel.formats.record import Record
from mineduel.grid import set_of
from mineduel.locales import english
from mineduel.playthrough import played_through
from mineduel.referee import Move, begin
from mineduel.referee.measures import bbbv, units
from mineduel.solver.exact import solve
from mineduel.solver.patterns import PATTERNS
from support.device import Device, advice
from support.positions import drawn
from support.racers import raced


@pytest.mark.parametrize(
    ("line", "square", "mine", "pattern"),
    [
        ("3x1 1 0:0 01.", 2, True, "one"),
        ("3x1 1 0:0 01.", 2, False, None),
        ("3x2 1 0:0 .../111", 2, False, "1-1"),
        ("4x2 2 0:0 ..../1221", 2, True, "1-2"),
        ("3x2 2 0:0 .../121", 1, False, "1-2-1"),
        ("4x2 1 0:0 1.../....", 3, False, "count"),
        ("4x2 2 0:0 1.../....", 3, False, None),
    ],
)
def test_a_square_is_read_by_its_simplest_pattern(line, square, mine, pattern):
    reading = read(sight_of(read_position(line)), square, mine)
    assert (reading and reading.pattern) == pattern


def test_whatever_is_read_is_true_and_whatever_is_sure_is_read():
    played, seen = raced(4, field="12x12/34"), set()
    for count in range(1, len(played.effects), 2):
        view = played_through(
            played.record._replace(moves=played.record.moves[:count])
        ).state.view()
        sight, chances = sight_of(view), solve(view).chances
        for square, mine in ((at, mine) for at in view.closed_squares() for mine in (False, True)):
            if reading := read(sight, square, mine):
                assert {chances[at] for at in view.grid.members(reading.mines)} <= {1}
                assert {chances[at] for at in view.grid.members(reading.safe)} <= {0}
                seen.add(reading.pattern)
            assert bool(reading) == (chances[square] == mine)
    assert len(seen) >= 4


@pytest.mark.parametrize("seed", [1, 4, 5])  # games that call for a 1-2
@pytest.mark.parametrize(
    ("habit", "words"),
    [
        (None, "No one habit"),
        ("1-2", "What to practise: Pattern 1-2."),
        ("travel", "Finish one area"),
        ("flagging", "Flag only where"),
        ("hunting", "When stuck"),
    ],
)
def test_a_scripted_player_gets_the_verdict_on_its_own_habit(seed, habit, words):
    played = raced(seed, habit)
    report = advice("speed", record=played.text())
    assert english(report["verdict"]).startswith(words)
    assert sum(part["ms"] for part in report["parts"]) == played.state.elapsed
    waits = [played.record.moves[stall["index"]].wait for stall in report["stalls"]]
    assert waits == sorted((move.wait for move in played.record.moves), reverse=True)[:3]


def test_real_games_add_up_and_every_stall_points_at_a_sure_square(cases):
    lines = (cases / "solo-games.jsonl").read_text().splitlines()
    for game in map(json.loads, lines[::3]):
        setup = drawn("classic", game["mines"], players=1)
        moves = [
            Move(kind, setup.field.grid.square(x, y), 100 + 137 * (x + y) % 900)
            for kind, x, y, _ in game["moves"]
        ]
        played = played_through(Record(setup, moves=tuple(moves)))
        report = advice("speed", record=played.text())
        assert sum(part["ms"] for part in report["parts"]) == played.state.elapsed
        for stall in report["stalls"]:
            view = played_through(Record(setup, moves=tuple(moves[: stall["index"]]))).state.view()
            assert stall["square"] is None or solve(view).chances[stall["square"]] in (0, 1)
            assert english(*stall["text"])
        layout = played.state.layout
        assert zini(layout) <= len(set(units(layout).values())) == bbbv(layout)


def test_each_kind_of_wasted_click_is_told_apart():
    setup = drawn("classic", ["*.*...", "......", "*....."], players=1)
    steps = ["dig 7", "flag 0", "chord 7", "flag 2", "flag 12", "dig 1", "dig 6", "dig 9"]
    moves = [Move(kind, int(square)) for kind, square in map(str.split, steps)]
    assert waste_of(setup, moves) == ({1, 3, 4}, {2}, {6, 7})
    assert waste_of(setup, [*moves[:5], Move("chord", 7)]) == (set(), {2}, set())


def test_zini_chords_only_where_that_saves_clicks():
    assert zini(begin(drawn("classic", ["...", ".*.", "..."], players=1)).layout) == 5
    assert zini(begin(drawn("classic", ["*..."], players=1)).layout) == 1


def drilled(tab, pattern, ms):
    tab.do("drill", pattern=pattern).do("begin_drill").wait()
    positions = set()
    while tab.screen["phase"] == "play":
        posed = tab.stack[-1]["coming"][0]
        view = read_position(posed["position"])
        shown = view._replace(cells=view.cells.replace("*", "."))
        sight = sight_of(shown, set_of(at for at, cell in enumerate(view.cells) if cell == "*"))
        readings = [read(sight, square, False).pattern for square in posed["answers"]]
        assert min(readings, key=PATTERNS.index) == pattern
        positions.add(posed["position"])
        tab.clock = ms
        tab.move(posed["answers"][0], "tap")
    assert len(positions) == 10
    return english(*tab.panel["text"])


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_drill_has_fresh_positions_of_its_pattern_and_leaves_the_game_alone(pattern):
    tab = Device().open(game="classic").begin()
    game = tab.game
    assert drilled(tab, pattern, 2000) == "Your median is 2.00 s. Try again to beat it."
    assert tab.do("leave").game == game


def test_a_drill_is_set_beside_the_last_one_also_after_an_export():
    tab = Device().open()
    drilled(tab, "1-1", 2000)
    other = Device(seed=1).open().import_data(tab.device.export())
    assert (
        drilled(other, "1-1", 1500) == "Your median is 1.50 s. Your last drill’s median was 2.00 s."
    )


def test_a_miss_in_a_drill_costs_time_and_keeps_the_position():
    tab = Device().open().do("drill", pattern="one").do("begin_drill").wait()
    posed, cells = tab.stack[-1]["coming"][0], tab.board["cells"]
    wrong = next(at for at, cell in enumerate(cells) if cell == "." and at not in posed["answers"])
    assert tab.move(wrong, "tap").reload().board["cells"] == cells
    assert tab.move(posed["answers"][0], "tap").stack[-1]["times"] == [3000]


def test_the_trends_cover_ones_own_games_of_classic_for_one():
    tab = Device().open().win().choose(game="classic", field="medium").win(ms=4000)
    tab.do("new").win(ms=2000).do("follow", link=f"#replay={raced(0).text()}")
    records = tab.ask("last_races")
    assert records[-1] == tab.game["record"]
    assert len(records) == 2
    assert len(advice("speed_trends", records=records)[0]["times"]) == 2


def test_the_ghost_is_off_until_chosen_and_runs_only_on_its_field():
    tab = Device().open(game="classic", field="medium").win(ms=5000).do("new")
    assert tab.bar["ghost"] is None
    ghost = tab.configure(ghost="best").bar["ghost"]
    assert (ghost["times"][-1], len(ghost["times"]), ghost["own"]) == (5000, ghost["steps"], 0)
    assert 0 < tab.begin().reload().bar["ghost"]["own"] < 1
    assert tab.choose(field="easy").bar["ghost"] is None

    replay = raced(0)
    tab.obey(advice("speed", record=replay.text())["race"]["call"])
    assert (tab.board["cols"], tab.bar["ghost"]["times"][-1]) == (30, replay.state.elapsed)
    assert tab.record.standing == "counted"
    assert tab.choose(field="medium").bar["ghost"] is None


def test_a_game_of_a_few_moves_gets_no_verdict_on_its_habits():
    tab = Device().open(game="classic", field="hard").begin().lose()
    assert advice("speed", record=tab.game["record"])["verdict"]["id"] == "practise-longer"
