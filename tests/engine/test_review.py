"""Reviews, retries and links."""

import pytest

from mineduel.api.table import read_table
from mineduel.coach import classic_review, duel_review
from mineduel.coach.review import review_move
from mineduel.coach.totals import GradedMove, describe, totals
from mineduel.formats.position import read_position
from mineduel.formats.record import write_record
from mineduel.locales import english
from mineduel.referee import Move, begin, play
from support.door import ask
from support.duels import tables_of
from support.player import game_record
from support.positions import WORKED_EXAMPLE, drawn

DUEL = tables_of("small", 2, ("easy", "master"))
RECORD = DUEL[-1].text()


def steps_of(record):
    steps = []
    while len(steps) < len(read_table(record).record.moves):
        steps += ask("review", record=record, index=len(steps))["steps"]
    return steps


def test_a_duels_review_tells_skill_from_luck():
    steps = steps_of(RECORD)
    assert [step["square"] for step in steps] == [move.square for move in DUEL[-1].record.moves]
    assert {step["side"] for step in steps if step["mistake"]} == {0}
    assert all(step["better"] not in (None, step["square"]) for step in steps if step["mistake"])
    assert (steps[-1]["outlook"] > 0.5) == (DUEL[-1].state.winner == 0)
    assert any("left the rival" in step["sequel"] for step in steps)
    for side, said in enumerate(ask("summary", record=RECORD, steps=steps)["sides"]):
        guesses = [step for step in steps if step["side"] == side and step["chance"] < 1]
        hits, expected = (sum(step[name] for step in guesses) for name in ("hit", "chance"))
        assert said["luck"] == f"{hits} hit, {expected:.1f} expected"


def test_a_move_is_graded_alike_however_it_turns_out():
    layouts = [".*...", ".....", "...**"], ["....*", "*....", "*...."]
    starts, move = [begin(drawn("duel", rows, start=0)) for rows in layouts], Move("dig", 4)
    miss, hit = (review_move(state, move, play(state, move)) for state in starts)
    assert (miss.hit, hit.hit) == (False, True)
    assert (miss.verdict, miss.outlook) == (hit.verdict, hit.outlook)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("duel", "Skill: 1 mistake, 2.0% given up a move. Luck: 1 hit, 1.0 expected."),
        ("classic", "Skill: 1 mistake in 3 risky digs. Luck: 2 hit, 2.0 expected."),
    ],
)
def test_a_sides_totals_leave_out_its_obvious_moves(game, said):
    moves = [
        GradedMove(0, 0.25, 0.04, hit=True, mistake=True),
        GradedMove(0, 0.75, 0.0, hit=False, mistake=False),
        GradedMove(0, 1.0, 0.0, hit=True, mistake=False),
        GradedMove(1, 0.5, 0.3, hit=True, mistake=True),
    ]
    assert english(*describe(totals(moves, 0, game), game)) == said


def test_a_missed_sure_mine_is_named_with_the_better_move():
    verdict = duel_review.judge(read_position(WORKED_EXAMPLE.replace(" 4 ", " 5 ")), 7)
    assert english(*verdict.text).startswith("Missed 2 sure mines.")
    assert verdict.better in (1, 3)


def test_mirror_image_moves_are_not_told_apart_by_noise():
    rows = ["." * 11] * 5
    view = read_position(f"11x11 25 0:0 {'/'.join([*rows, '.....3.....', *rows])}")
    corners, sides = (48, 50, 70, 72), (49, 59, 61, 71)
    grades = [sorted(duel_review.judge(view, s).grade for s in alike) for alike in (corners, sides)]
    assert ["best", "good", "good", "good"] in grades


@pytest.mark.parametrize(
    ("line", "square", "label", "better"),
    [
        (WORKED_EXAMPLE, 0, "Safe", None),
        (WORKED_EXAMPLE, 1, "Provable mine", 0),
        (WORKED_EXAMPLE, 7, "Needless guess", 4),
        ("2x2 1 0:0 ../11", 0, "Forced guess", None),
        ("5x2 2 0:0 1..../.....", 1, "Forced guess", 4),
    ],
)
def test_a_classic_dig_is_judged_with_what_was_safe_instead(line, square, label, better):
    verdict = classic_review.judge(read_position(line), [square])
    assert (english(verdict.label), verdict.better) == (label, better)


def test_any_position_of_a_long_game_can_be_shown_without_its_hidden_mines():
    tables = tables_of("big", 1)
    assert len(tables) > 70
    for index in (0, 63, 64, 65, len(tables) - 2):
        shown = ask("position", record=tables[-1].text(), index=index)
        assert shown["position"]["cells"] == ask("resume", record=tables[index].text())["cells"]
        assert "M" not in shown["position"]["cells"]


def test_a_retry_goes_on_from_the_same_position_and_keeps_classics_first_dig():
    again = ask("retry", record=RECORD, index=5)
    assert again["assisted"]
    assert read_table(again["record"]).state[2:] == DUEL[5].state[2:]
    assert ask("retry", record=write_record(game_record(digs=[9])), index=0)["moves"] == 1
    assert "step back" in ask("retry", record=RECORD, index=len(DUEL) - 1)["error"]["message"]


@pytest.mark.parametrize("after", ["", ".", ")!", " \n", "%20", "”…", "%29."])
def test_a_replay_link_round_trips_whatever_a_chat_adds(after):
    reply = ask(
        "follow", link=f" https://example.org/#{ask('share', record=RECORD)['replay']}{after}"
    )
    assert (reply["kind"], reply["screen"]["record"]) == ("replay", RECORD)


@pytest.mark.parametrize("record", [RECORD, write_record(game_record(digs=[9]))])
def test_a_challenge_has_the_same_field_and_start(record):
    screen = ask("follow", link=ask("share", record=record)["challenge"])["screen"]
    start = ask("position", record=record, index=int("classic" in record))["position"]
    assert (screen["cells"], screen["moves"], screen["assisted"]) == (start["cells"], 0, True)
    assert read_table(screen["record"]).state.layout == read_table(record).state.layout


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#top", "holds no Mine Duel game"),
        ("#replay=", "cut short"),
        (f"#replay={RECORD[:-9]}", "cut short or altered"),
        (f"#challenge={RECORD.replace('.2.', '.1.')}", "cut short or altered"),
        (f"#replay=2{RECORD[1:]}", "newer version"),
        (f"#replay={RECORD * 9999}", "too long"),
    ],
    ids=range(6),
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    assert cause in ask("follow", link=link)["error"]["message"]
