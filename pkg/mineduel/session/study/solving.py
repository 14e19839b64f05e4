"""Operations that answer the position on the field."""

from collections.abc import Iterable

from mineduel.coach import hints
from mineduel.coach.review import judge_move
from mineduel.coach.verdict import FAULTS
from mineduel.coach.wording import percent
from mineduel.errors import IllegalMoveError, MineDuelError
from mineduel.formats.links import write_position_link
from mineduel.formats.position import read_position
from mineduel.lessons.course import LESSONS
from mineduel.lessons.kinds import KINDS, game_of
from mineduel.lessons.remarks import Explanation, why_right, why_wrong
from mineduel.messages import say
from mineduel.moves import Move
from mineduel.playthrough import read_playthrough
from mineduel.session import table
from mineduel.session.activity import Remark, Study
from mineduel.session.events import Gesture, happening
from mineduel.session.present import aiming
from mineduel.session.present.shares import Share, share_of
from mineduel.session.request import Request
from mineduel.session.tab import Tab
from mineduel.storage import dailies, learning
from mineduel.storage.kinds import DAILIES, LEARNING
from mineduel.view import CLOSED

THROWABLE = ("bomb", "duel")
"""The tasks that a bomb can answer."""


def move(request: Request, study: Study, gesture: Gesture, square: int) -> None:
    """A tap answers. Where a mine is not what is asked for, a flag is only a note."""
    view, task = read_position(study["posed"]["position"]), study["posed"]["task"]
    if square >= view.grid.size or study["stage"] != "open":
        raise IllegalMoveError(say("refused-not-now"))
    cell, study["thrown"] = view.cells[square], bool(aiming.aim_in(study, view))
    if study["thrown"]:
        if aiming.throws(study, view, square):
            _answer(request, study, square)
    elif task == "bomb":
        study["remark"] = _remark(Explanation([say("tap-bomb-first")]))
    elif square in study["taps"] or not (cell.isdigit() if task == "chord" else cell == CLOSED):
        wanted = say("tap-a-number") if task == "chord" else say("tap-a-closed-square")
        study["remark"] = _remark(Explanation([wanted]))
    elif gesture == "flag" and task != "mine":
        study["flags"] = sorted({*study["flags"]} ^ {square})
    elif square in study["flags"] and task != "mine":
        study["remark"] = _remark(Explanation([say("tap-is-flagged")]))
    else:
        _answer(request, study, square)


def bomb(study: Study) -> None:
    """Take the bomb in hand, or put it away."""
    if study["stage"] != "open" or study["posed"]["task"] not in THROWABLE:
        raise IllegalMoveError(say("refused-not-now"))
    aiming.take_up(study, read_position(study["posed"]["position"]))
    study["remark"] = None


def give_answer(request: Request, study: Study) -> None:
    """Give up, and be shown."""
    if study["stage"] != "open" or not request.host.has_hints:
        raise IllegalMoveError(say("refused-not-now"))
    posed = study["posed"]
    if not posed["answers"]:
        study["stage"] = "asked"
        return
    left = [square for square in posed["answers"] if square not in study["taps"]]
    why = why_right(read_position(posed["position"]), posed["task"], left)
    several = [say("answers-several", count=len(left))] * (len(left) > 1)
    _show(study, why._replace(text=[*several, *why.text]))
    _rate(request, study, solved=False)


def ask_coach(request: Request, study: Study) -> None:
    """Any move that the coach would not mark down is right. It may have to load numpy."""
    if study["stage"] != "asked":
        return
    view, game = read_position(study["posed"]["position"]), game_of(study["posed"]["task"])
    square, study["stage"] = study["taps"].pop() if study["taps"] else None, "open"
    try:
        if square is None:
            advice = hints.hint(view, game)
            _show(study, Explanation(advice.text, advice.square, advice.because))
            _rate(request, study, solved=False)
            return
        # A review's sentences speak of a star, which would give the answer away.
        verdict = judge_move(view, game, Move("bomb" if study["thrown"] else "dig", square))
        odds = verdict.text[:1] * study["thrown"] or [
            say("wrong-odds", percent=percent(verdict.chance))
        ]
        if verdict.grade in FAULTS:
            _wrong(request, study, Explanation([say("wrong-coach"), *odds], square))
        else:
            _right(request, study, square, Explanation(odds, square))
    except MineDuelError as error:  # a refusal would leave it thinking for ever
        _show(study, Explanation([error.message]))


def pose_again(study: Study) -> None:
    """Start over."""
    study.update({"stage": "open", "taps": [], "remark": None})


def marked_in(study: Study) -> list[int]:
    """The squares that a lesson's own sentence speaks of."""
    source = study["source"]
    steps = LESSONS.get(source["name"], [])[source["step"] :] if source["kind"] == "lesson" else []
    return [step.grid.square(*place) for step in steps[:1] for place in step.marked]


def share(study: Study) -> list[Share]:
    """The position and its question."""
    posed = study["posed"]
    kind = posed["task"] if posed["task"] in KINDS else ""
    link = write_position_link(read_position(posed["position"]), kind)
    return [share_of("puzzle" if kind else "position", f"#{link}")]


def play_board(request: Request, tab: Tab, study: Study) -> None:
    """Play the board of a position that marks every mine."""
    if study["source"]["kind"] != "given" or not (board := study["source"]["board"]):
        raise IllegalMoveError(say("refused-not-now"))
    table.replace(request, tab, request.shelf.fresh(read_playthrough(board).record, "board"))


def _answer(request: Request, study: Study, square: int) -> None:
    view, task = read_position(study["posed"]["position"]), study["posed"]["task"]
    if not study["posed"]["answers"]:
        study["stage"], study["taps"] = "asked", [square]
    elif square in study["posed"]["answers"]:
        _right(request, study, square, why_right(view, task, [square]))
    else:
        _wrong(request, study, why_wrong(view, task, study["flags"], square, marked_in(study)))


def _right(request: Request, study: Study, square: int, why: Explanation) -> None:
    """A lesson wants every sure mine collected. Anywhere else one answer is enough."""
    posed, source, taps = study["posed"], study["source"], study["taps"]
    taps.append(square)
    study["flags"] = [flag for flag in study["flags"] if flag != square]
    study["stage"], study["remark"], heard = "solved", _remark(why), happening("mine")
    if source["kind"] == "lesson":
        if posed["task"] == "mine" and len(taps) < len(posed["answers"]):
            study["stage"], study["remark"] = "open", None
        elif source["step"] + 1 == len(LESSONS.get(source["name"], [])):
            _learn(request, [source["name"]], {})
            heard = happening("won")
    _rate(request, study, solved=True)
    if posed["task"] == "bomb":
        request.events.append({**happening("bomb"), "square": square})
    request.events.append({**heard, "run": len(taps), "square": square})


def _wrong(request: Request, study: Study, why: Explanation) -> None:
    study["remark"] = {**_remark(why), "wrong": True}
    _rate(request, study, solved=False)
    request.events.append(happening("safe"))


def _show(study: Study, why: Explanation) -> None:
    study["stage"], study["remark"] = "shown", _remark(why)


def _remark(why: Explanation) -> Remark:
    text, square, because, supposed = why
    return {
        "text": text,
        "square": square,
        "because": [*because],
        "supposed": [*supposed],
        "wrong": False,
    }


def _rate(request: Request, study: Study, solved: bool) -> None:
    """Only the first answer counts."""
    if study["pinned"] and not study["answered"]:
        request.events.append({"type": "solved", "detail": {"right": solved}})
    study["answered"] = True
    if study["source"] == {"kind": "daily", "day": request.today}:
        stage, days = dailies.WON if solved else dailies.LOST, request.store.get(DAILIES)
        name = dailies.attempt_id(days, dailies.PUZZLE, request.today)
        request.store.put(
            DAILIES, dailies.with_attempt(days, dailies.PUZZLE, request.today, name, stage)
        )
    if study["source"]["kind"] == "run":
        posed, known = study["posed"], request.store.get(LEARNING)
        at = max([request.now, *(tried["at"] + 1 for tried in known["tries"].values())])
        tried: learning.Try = {"at": at, "difficulty": posed["difficulty"], "solved": solved}
        _learn(request, [], {learning.name_of(posed): tried})


def _learn(request: Request, lessons: Iterable[str], tries: dict[str, learning.Try]) -> None:
    learnt: learning.Learning = {**learning.NOTHING_LEARNT, "lessons": [*lessons], "tries": tries}
    request.store.put(LEARNING, learning.merged(request.store.get(LEARNING), learnt))
