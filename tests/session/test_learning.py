"""Lessons, puzzles, pasted positions and the editor, as a player meets them."""

import pytest

from mineduel.errors import BadInputError, ImpossiblePositionError
from mineduel.lessons.course import LESSONS
from mineduel.locales import english
from mineduel.rng import Rng
from mineduel.storage import learning
from support.device import Device

WALL = "4x2 2 0:0 ..../1221"


def posed(tab):
    return tab.stack[-1]["posed"]


def said(tab):
    return english(*tab.panel["remark"])


def press(tab, label):
    task = tab.panel
    [offer] = (o for o in (task["onward"], *task["offers"]) if o and english(o["label"]) == label)
    return tab.obey(offer["call"])


def answer(tab, right=True):
    answers, cells = posed(tab)["answers"], tab.board["cells"]
    wrong = (at for at, cell in enumerate(cells) if cell == "." and at not in answers)
    return tab.move(answers[-1] if right else next(wrong), "tap")


def rating(tab):
    return tab.ask("syllabus")["rating"]["args"]["rating"]


def lessons_done(tab):
    entries = [entry for part in tab.ask("syllabus")["parts"] for entry in part["lessons"]]
    return [entry["offer"]["call"]["args"]["name"] for entry in entries if entry["done"]]


def finish_step(tab):
    for square in posed(tab)["answers"]:
        if tab.screen["bomb"]:
            tab.do("bomb").move(square, "tap")
        if not tab.panel["onward"]:
            tab.move(square, "tap")
    return tab


def test_the_first_lesson_is_offered_once_and_leads_back_to_the_untouched_game():
    tab = Device().open()
    game = tab.id
    tab.obey(tab.panel["offer"]["call"])
    press(finish_step(press(finish_step(tab), "Next").reload()), "Next")
    assert [seat["score"] for seat in finish_step(tab).bar["seats"]] == [3, 2]
    assert tab.events[-1] == "won"
    press(tab, "Play for real")
    assert (tab.panel["kind"], tab.id, tab.panel["offer"]) == ("play", game, None)
    assert Device().open().begin().panel["offer"] is None
    assert Device().open(controls="none").panel["offer"] is None


def test_the_whole_course_can_be_gone_through_and_ends_in_puzzles():
    tab = Device().open(game="classic").do("lesson", name="first", step=0)
    for _ in range(sum(map(len, LESSONS.values()))):
        assert english(tab.panel["prompt"])
        assert said(finish_step(tab))
        tab.obey(tab.panel["onward"]["call"])
    assert lessons_done(tab) == list(LESSONS)
    assert english(*tab.screen["chip"]) == "Puzzle"
    assert tab.device.stored("profile") is None


def test_a_wrong_tap_shows_why_and_the_position_can_still_be_solved():
    tab = Device().open().do("lesson", name="collect", step=2).move(13, "tap")
    assert said(tab) == "Tap one of the closed squares."
    tab.move(20, "tap")
    assert "could lie as shown" in said(tab)
    assert (tab.board["cells"][26], tab.board["last"]) == ("M", [20])
    assert "M" not in answer(tab).board["cells"]
    assert tab.panel["tone"] == "right"


def test_the_rating_follows_first_tries_and_chooses_the_difficulty():
    tab = Device().open().do("puzzles", kind="mine")
    ratings, difficulties = [rating(tab)], []
    for _ in range(25):
        difficulties.append(posed(tab)["difficulty"])
        coming = answer(tab).wait().stack[-1]["source"]["coming"]
        assert posed(press(tab, "Next puzzle")) == coming
        ratings.append(rating(tab))
    assert ratings == sorted(set(ratings))
    assert difficulties[0] < difficulties[-1]
    missed = rating(answer(tab, right=False))
    assert rating(answer(tab.reload())) == missed < ratings[-1]
    assert rating(press(press(tab, "Next puzzle"), "Show answer")) < missed
    assert tab.panel["starred"][0] in posed(tab)["answers"]


def test_progress_survives_full_storage_and_merges_with_an_import_once():
    here, there = Device(seed=1).open(), Device(seed=2).open()
    finish_step(there.do("lesson", name="two", step=0))
    alone = rating(answer(there.do("puzzles", kind="safe")))
    here.device.fill()
    answer(here.do("puzzles", kind="mine"))
    here.device.free()
    both = rating(here.import_data(there.device.export()))
    assert both == rating(here.import_data(there.device.export())) > alone
    assert len(here.device.stored("learning")["tries"]) == 2
    assert lessons_done(here) == ["two"]


def test_merging_takes_no_notice_of_order_or_repeats():
    rng = Rng(1)

    def some():
        tries = {
            str(rng.below(400)): {"at": rng.below(999), "difficulty": 2, "solved": not rng.below(2)}
            for _ in range(150)
        }
        return {
            "lessons": rng.sample(list(LESSONS), 2),
            "tries": tries,
            "open": {},
            "rush": rng.below(30),
            "drills": {rng.choice(["one", "1-2"]): {"at": rng.below(3), "ms": rng.below(900)}},
        }

    for a, b in ((some(), some()) for _ in range(20)):
        both = learning.merged(a, b)
        assert both == learning.merged(b, a) == learning.merged(both, both)
        assert len(both["tries"]) == learning.TRIES_KEPT


@pytest.mark.parametrize("square", [0, 3])
def test_a_pasted_position_is_first_offered_to_solve_and_any_answer_will_do(square):
    tab = Device().open().open_board(WALL)
    assert (said(tab), tab.panel["starred"], tab.screen["question"]) == ("", [], None)
    assert "is a mine" in said(tab.move(1, "tap"))
    assert "1-2-2-1" in said(tab.move(square, "tap"))
    assert tab.screen["question"]["position"] == WALL
    assert tab.device.stored("learning") is None


def test_with_no_exact_answer_the_coach_judges():
    tab = Device().open().open_board("9x9 10 0:0 " + "/".join(["2" + "." * 8] + ["." * 9] * 8))
    assert tab.move(1, "tap").screen["phase"] == "wait"
    assert tab.wait().panel["tone"] == "wrong"
    [best] = press(tab, "Show answer").wait().panel["starred"]
    tab.open_board(posed(tab)["position"]).move(best, "tap")
    assert tab.wait().panel["tone"] == "right"


def test_a_puzzle_goes_by_link_and_by_address_which_outranks_board():
    tab = Device().open(puzzle=WALL, kind="mine", board="4x3:0,2,u401")
    link = tab.shares()["puzzle"]["link"]
    friend = Device().open().do("follow", link=link)
    assert posed(friend) == posed(tab) == {**posed(tab), "task": "mine", "answers": [1, 2]}
    assert answer(friend).reload().do("follow", link=link).screen["phase"] == "over"
    assert tab.do("leave").address.keys().isdisjoint({"puzzle", "kind"})
    bare = Device().open(embedded=True, puzzle=WALL, controls="none", hints="off")
    assert (bare.panel["offers"], "leave" in bare.screen["may"]) == ([], False)


@pytest.mark.parametrize(
    ("puzzle", "kind", "refusal"),
    [
        (WALL, "riddle", "refused-puzzle-kind"),
        ("2x2 1 0:0 ../11", "safe", "refused-puzzle-unanswerable"),
        ("2x2 1 0:0 ../13", "mine", "refused-impossible-number"),
        ("nonsense", "", "refused-board-format"),
    ],
)
def test_a_bad_puzzle_in_the_address_is_named_and_a_game_is_dealt(puzzle, kind, refusal):
    tab = Device().open(puzzle=puzzle, kind=kind)
    assert (tab.told, tab.panel["kind"]) == ([refusal], "play")


def test_a_teacher_sets_a_puzzle_and_an_unsound_one_stays_in_the_editor():
    tab = Device().open().do("set_puzzle").do("set_up", cols=4, rows=2, mines=2, kind="safe")
    for square in range(4, 8):
        tab.move(square, "tap")
    with pytest.raises(ImpossiblePositionError):
        tab.do("set_up", cols=4, rows=2, mines=3, kind="safe").do("finish_editing")
    with pytest.raises(BadInputError):
        tab.do("set_up", cols=101, rows=2, mines=2, kind="safe")
    tab.do("pick_brush", brush="2").move(5, "tap").move(6, "tap").reload()
    tab.do("set_up", cols=4, rows=2, mines=2, kind="safe").do("finish_editing")
    assert (posed(tab)["position"], posed(tab)["answers"]) == (WALL, [0, 3])
    assert press(tab, "Edit").panel["task"] == "safe"


def test_a_games_mistakes_become_positions_to_solve():
    tab = Device(seed=3).open(game="classic").lose()
    record, last = tab.game["record"], len(tab.record.moves) - 1
    tab.do("review").do("retry_mistake", place=0, record=record, moves=[last])
    assert posed(tab)["task"] == "safe"
    assert answer(tab).panel["tone"] == "right"
    assert press(tab, "Back to the review").panel["kind"] == "review"
    assert (
        tab.refuses("retry_mistake", place=0, record=record, moves=[last + 1]) == "refused-not-now"
    )


def test_a_wrong_tap_leaves_the_lessons_mark():
    tab = Device().open().do("lesson", name="numbers", step=0)
    [marked] = tab.panel["because"]
    for square in (0, 13):
        assert marked in tab.move(square, "tap").panel["because"]
        assert tab.panel["tone"] == "wrong"


def test_a_flag_protects_its_square_and_every_answer_is_shown():
    tab = Device().open().do("follow", link="#position=4x2x2-0-0-cccc1221&kind=safe")
    assert tab.move(1, "flag").move(1, "tap").panel["tone"] == "plain"
    assert tab.do("give_answer").panel["starred"] == [0, 3]


def test_a_rated_puzzle_that_was_left_comes_back_until_it_is_answered():
    tab = Device().open().do("puzzles", kind="safe")
    posed = tab.screen["id"]
    assert tab.do("leave").do("puzzles", kind=None).screen["id"] == posed
    assert tab.device.open().do("puzzles", kind="safe").screen["id"] == posed
    assert tab.do("give_answer").do("puzzles", kind="safe").screen["id"] != posed


def test_a_mistake_is_retried_in_its_own_colours_and_with_no_star():
    tab = Device().open(players="2", field="small").begin().dig().begin().dig().begin().dig().win()
    record = tab.game["record"]
    before = tab.do("review").do("step", index=5, playing=False).board["cells"]
    assert {"A", "B"} <= {*before}
    assert tab.do("retry_mistake", record=record, moves=[5], place=0).board["cells"] == before
    assert "star" not in english(*tab.move(before.index("."), "tap").wait().panel["remark"])
