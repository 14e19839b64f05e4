"""The bomb's rules, its formats, and how the computer and the coach use it."""

import pytest

from mineduel import bots
from mineduel.bombs import area, areas, may_throw
from mineduel.bots import LEVELS
from mineduel.bots.master.outlook import winning_chance
from mineduel.coach.hints import hint
from mineduel.coach.review import judge_move, review_move
from mineduel.coach.verdict import MISTAKES
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.fields import FIELDS
from mineduel.formats.position import read_position, write_position
from mineduel.formats.record import read_record
from mineduel.grid import grid_of
from mineduel.lessons.course import LESSONS
from mineduel.locales import english
from mineduel.playthrough import read_playthrough
from mineduel.referee import Move, Setup, begin, judge, play
from mineduel.rng import Rng
from support.duels import course_of
from support.positions import drawn

ROWS = ["*.....*..*", "..........", ".......*..", "..........", "**.....**.", "........*."]
"""Five of its nine mines win."""
LAST_CHANCE = LESSONS["bomb"][1]


def at(x, y):
    return 10 * y + x


def behind(rows=ROWS):
    """Side 1 is to move, one mine down."""
    state = begin(drawn("duel", rows, bombs=True))
    return play(play(state, Move("dig", at(0, 0))), Move("dig", at(1, 0)))


def refusal(state, square):
    with pytest.raises(IllegalMoveError) as refused:
        play(state, Move("bomb", square))
    return refused.value.message["id"]


@pytest.mark.parametrize(("cols", "rows"), [(10, 6), (5, 5), (3, 8), (1, 1)])
def test_an_area_is_the_five_by_five_nearest_to_its_aim_that_fits(cols, rows):
    grid, wide, high = grid_of(cols, rows), min(cols, 5), min(rows, 5)
    corners = [(x, y) for x in range(cols - wide + 1) for y in range(rows - high + 1)]
    for aim in range(grid.size):
        x, y = grid.xy(aim)
        left, top = min(corners, key=lambda c: abs(c[0] + 2 - x) + abs(c[1] + 2 - y))
        covered = [(top + j) * cols + left + i for j in range(high) for i in range(wide)]
        assert grid.members(area(grid, aim)) == covered
    assert len(set(areas(grid).values())) == len(corners)


def test_a_bomb_scores_floods_and_passes_the_turn():
    after, effects = judge(behind(), Move("bomb", at(0, 5)))
    assert (after.scores, after.turn, after.bombs) == ((1, 2), 0, (1, 0))
    assert effects.found == (at(0, 4), at(1, 4))
    assert at(5, 2) in set(effects.opened) - set(effects.blasted)
    assert after.view().bombs == (1, 0)


@pytest.mark.parametrize(
    ("top", "bottom", "score"), [("**..", "***", 5), ("****", "*..", 7)], ids=["just", "more"]
)
def test_a_bomb_wins_with_the_needed_count_or_more(top, bottom, score):
    rows = ["*........*", f"......{top}", ".......*..", "........*.", f"{bottom}......."]
    after = play(behind(rows), Move("bomb", at(9, 0)))
    assert (after.winner, after.scores[1], after.turn) == (1, score, 1)


def test_each_wrong_throw_names_its_cause():
    assert refusal(begin(drawn("duel", ROWS)), 0) == "refused-no-bombs"
    assert refusal(begin(drawn("classic", ROWS)), 0) == "refused-no-bombs"
    assert refusal(begin(drawn("duel", ROWS, bombs=True)), 0) == "refused-not-behind"
    assert refusal(play(behind(), Move("dig", at(6, 0))), 0) == "refused-not-behind"
    assert refusal(behind(), 60) == "refused-off-field"
    thrown = play(behind(), Move("bomb", at(0, 5)))
    assert refusal(thrown, at(0, 5)) == "refused-bomb-nothing-closed"
    for square in (at(6, 0), at(9, 0), at(9, 1)):
        thrown = play(thrown, Move("dig", square))
    assert refusal(thrown, at(9, 0)) == "refused-bomb-thrown"
    with pytest.raises(BadInputError):
        begin(Setup("classic", 1, FIELDS["classic"]["easy"], bombs=True))


def test_a_position_line_gives_each_sides_bomb():
    line = write_position(play(behind(), Move("bomb", at(0, 5))).view())
    assert line.endswith(" bombs=1:0")
    assert write_position(read_position(line.upper().replace(" B", " \t B"))) == line
    for tail in ("bombs=2:0", "bombs=1", "bombs"):
        with pytest.raises(BadInputError, match="bombs=1:0"):
            read_position(f"3x1 1 0:0 01. {tail}")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_throws_and_its_record_reads_back(level):
    games = (course_of("small", seed, (level, "hard"), bombs=True)[-1] for seed in range(20))
    played = next(game for game in games if not game.state.bombs[0])
    assert played.text().startswith("2.")
    assert read_playthrough(played.text()).state == played.state
    assert read_record(played.text()).setup.bombs


def test_a_game_without_bombs_is_still_written_for_older_releases():
    assert course_of("small", 0)[-1].text().startswith("1.")


def test_chick_throws_at_its_first_chance():
    for seed in range(5):
        course = course_of("small", seed, ("beginner", "beginner"), bombs=True)
        for before, move in zip(course, course[-1].record.moves, strict=False):
            assert (move.kind == "bomb") == may_throw(before.state.view())


@pytest.mark.parametrize("level", ["hard", "sharp", "expert", "master"])
def test_the_careful_levels_throw_to_win_and_not_for_being_one_behind(level):
    move = bots.choose(level, LAST_CHANCE.view, Rng(0))
    assert move.kind == "bomb"
    assert move.square in LAST_CHANCE.answers
    states = (played.state.view() for played in course_of("medium", 2, bombs=True))
    early = next(filter(may_throw, states))
    assert bots.choose(level, early, Rng(0)).kind == "dig"


def test_a_bomb_in_hand_raises_the_chance_of_winning():
    view = LAST_CHANCE.view
    assert winning_chance(view) > winning_chance(view._replace(bombs=(0, 0))) + 0.3


def test_the_coach_advises_a_throw_and_faults_one_that_is_missed_or_wasted():
    view, aim = LAST_CHANCE.view, LAST_CHANCE.answers[0]
    advice = hint(view, "duel")
    assert (advice.kind, advice.square in LAST_CHANCE.answers) == ("bomb", True)
    assert "4.2 mines on average, and you need 4" in english(*advice.text)
    assert judge_move(view, "duel", Move("bomb", aim)).grade not in MISTAKES
    for move in (Move("bomb", 0), Move("dig", view.grid.size - 1)):
        verdict = judge_move(view, "duel", move)
        assert (verdict.grade in MISTAKES, verdict.throws) == (True, True)


def test_a_review_says_what_a_bomb_found():
    after, effects = judge(behind(), Move("bomb", at(0, 5)))
    assert english(*review_move(behind(), after, effects).text).startswith(
        "The bomb found 2 mines."
    )
