"""Operations that answer the position on the field."""

import zlib

from mineduel.coach import hints
from mineduel.coach.review import judge_move
from mineduel.errors import IllegalMoveError
from mineduel.formats.position import read_position
from mineduel.lessons.course import LESSONS
from mineduel.lessons.kinds import game_of
from mineduel.lessons.remarks import Explanation, why_right, why_wrong
from mineduel.messages import say
from mineduel.profile import learning
from mineduel.session.context import Session
from mineduel.session.events import Happening, HappeningType
from mineduel.session.moves import Gesture
from mineduel.session.study import editing
from mineduel.session.study.model import Remark, Study
from mineduel.session.study.posing import current
from mineduel.view import CLOSED, View


def move(session: Session, gesture: Gesture, square: int) -> None:
    """A tap answers. Where a mine is not what is asked for, a flag is only a note."""
    study = current(session)
    view, task = read_position(study["posed"]["position"]), study["posed"]["task"]
    if square >= view.grid.size or study["stage"] not in ("open", "editing"):
        raise IllegalMoveError(say("refused-not-now"))
    cell = view.cells[square]
    if study["stage"] == "editing":
        editing.paint(study, view, square)
    elif square in study["taps"] or not (cell.isdigit() if task == "chord" else cell == CLOSED):
        wanted = say("tap-a-number") if task == "chord" else say("tap-a-closed-square")
        study["remark"], study["wrong"] = _remark(Explanation([wanted])), False
    elif gesture == "flag" and task != "mine":
        study["flags"] = sorted({*study["flags"]} ^ {square})
    elif not study["posed"]["answers"]:
        study["stage"], study["taps"] = "asked", [square]
    elif square in study["posed"]["answers"]:
        _right(session, study, square, why_right(view, task, [square]))
    else:
        _wrong(session, study, why_wrong(view, task, study["flags"], square))


def give_answer(session: Session) -> None:
    """Give up, and be shown."""
    study = current(session)
    if study["stage"] != "open" or session.parameter("hints") == "off":
        raise IllegalMoveError(say("refused-not-now"))
    posed = study["posed"]
    if not posed["answers"]:
        study["stage"] = "asked"
        return
    left = [square for square in posed["answers"] if square not in study["taps"]]
    _show(study, why_right(read_position(posed["position"]), posed["task"], left))
    _rate(session, study, solved=False)


def ask_coach(session: Session) -> None:
    """Any move that the coach would not mark down is right. It may have to load numpy."""
    study = current(session)
    if study["stage"] != "asked":
        return
    view, game = read_position(study["posed"]["position"]), game_of(study["posed"]["task"])
    if not study["taps"]:
        _show(study, _coachs_choice(view, study))
        return
    square, study["stage"] = study["taps"].pop(), "open"
    verdict = judge_move(view, game, square)
    if verdict.grade in ("best", "good", "note"):
        _right(session, study, square, Explanation(verdict.text or [verdict.label], square))
    else:
        _wrong(session, study, Explanation([say("wrong-coach"), *verdict.text[:1]], square))


def _coachs_choice(view: View, study: Study) -> Explanation:
    try:
        advice = hints.hint(view, game_of(study["posed"]["task"]))
    except IllegalMoveError as error:
        return Explanation([error.message])
    return Explanation(advice.text, advice.square, advice.because)


def _right(session: Session, study: Study, square: int, why: Explanation) -> None:
    """A lesson wants every sure mine collected. Anywhere else one answer is enough."""
    posed, lesson = study["posed"], study["lesson"]
    study["taps"].append(square)
    study["flags"] = [flag for flag in study["flags"] if flag != square]
    collecting = lesson and posed["task"] == "mine" and len(study["taps"]) < len(posed["answers"])
    study["stage"], study["wrong"] = "open" if collecting else "solved", False
    study["remark"] = None if collecting else _remark(why)
    _rate(session, study, solved=True)
    finished = lesson and not collecting and lesson["step"] + 1 == len(LESSONS[lesson["name"]])
    if lesson and finished:
        done: learning.Learning = {"lessons": [lesson["name"]], "tries": {}}
        session.learning = learning.merged(session.learning, done)
    _sound(session, "won" if finished else "mine", len(study["taps"]), square)


def _wrong(session: Session, study: Study, why: Explanation) -> None:
    study["remark"], study["wrong"] = _remark(why), True
    _rate(session, study, solved=False)
    _sound(session, "safe", 0, None)


def _show(study: Study, why: Explanation) -> None:
    study["stage"], study["remark"], study["wrong"] = "shown", _remark(why), False


def _remark(why: Explanation) -> Remark:
    text, square, because, supposed = why
    return {"text": text, "square": square, "because": [*because], "supposed": [*supposed]}


def _rate(session: Session, study: Study, solved: bool) -> None:
    """The merge keeps only the first try."""
    if study["run"]:
        posed, known = study["posed"], session.learning
        at = max([session.now, *(tried["at"] + 1 for tried in known["tries"].values())])
        tried: learning.Try = {"at": at, "difficulty": posed["difficulty"], "solved": solved}
        name = f"{zlib.crc32(posed['position'].encode()):08x}"
        session.learning = learning.merged(known, {"lessons": [], "tries": {name: tried}})


def _sound(session: Session, kind: HappeningType, run: int, square: int | None) -> None:
    happening: Happening = {
        "type": kind,
        "speech": [],
        "square": square,
        "side": 0,
        "run": run,
        "byRival": False,
    }
    session.events.append(happening)
