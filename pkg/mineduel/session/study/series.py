"""Operations that lead from one position to the next: lessons, puzzles and a game's mistakes."""

from typing import TypedDict

from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.formats.position import write_position
from mineduel.lessons import maker
from mineduel.lessons.course import BY_GAME, LESSONS
from mineduel.lessons.kinds import HARDEST, KINDS, Kind
from mineduel.messages import Message, say
from mineduel.profile import learning
from mineduel.rng import Rng
from mineduel.session.context import Session
from mineduel.session.events import Offer, call
from mineduel.session.playthrough import read_playthrough, state_before
from mineduel.session.study import posing
from mineduel.session.study.model import PuzzleRun

_LUCK = 200
"""Points of rating, either way, so that the difficulty varies."""


class LessonEntry(TypedDict):
    """A lesson in the list."""

    offer: Offer
    done: bool


class Part(TypedDict):
    """One game's lessons."""

    title: Message
    lessons: list[LessonEntry]


class Syllabus(TypedDict):
    """All that there is to learn."""

    rating: Message
    puzzles: list[Offer]
    """The first mixes the kinds."""
    parts: list[Part]


def syllabus(session: Session) -> Syllabus:
    """What the Learn sheet lists."""
    known = session.learning

    def entry(name: str) -> LessonEntry:
        offer: Offer = {"label": say(f"lesson-{name}"), "call": call("lesson", name=name, step=0)}
        return {"offer": offer, "done": name in known["lessons"]}

    return {
        "rating": say("puzzle-rating", rating=learning.rating(known)),
        "puzzles": [
            {"label": say(f"puzzles-{kind or 'mixed'}"), "call": call("puzzles", kind=kind)}
            for kind in (None, *KINDS)
        ],
        "parts": [
            {"title": say("lessons-in", game=game), "lessons": [*map(entry, names)]}
            for game, names in BY_GAME.items()
        ],
    }


def lesson(session: Session, name: str, step: int) -> None:
    """Go to one of a lesson's positions."""
    if step >= len(LESSONS.get(name, [])):
        raise BadInputError(say("refused-bad-value", name=quoted(name)))
    shown = LESSONS[name][step]
    position = write_position(shown.view)
    study = posing.begin(
        session,
        {"position": position, "task": shown.task, "answers": shown.answers, "difficulty": 0},
    )
    study["lesson"] = {"name": name, "step": step}
    study["flags"] = shown.squares("FW") if shown.task == "chord" else []


def puzzles(session: Session, kind: Kind | None) -> None:
    """The next puzzle: the one that was made meanwhile, or else the first that turns up."""
    study, rng = session.tab["study"], Rng(session.seed)
    going_on = study and study["run"] and study["run"]["kind"] == kind
    run = study["run"] if study and study["run"] and going_on else _run(session, kind, rng)
    while not run["coming"]:
        _seek(run, rng)
    posing.begin(session, run["coming"])["run"] = _run(session, kind, rng)


def seek_puzzle(session: Session) -> None:
    """Play one more game in search of the next puzzle."""
    if run := posing.current(session)["run"]:
        _seek(run, Rng(session.seed))


def practise(session: Session, record: str, moves: list[int]) -> None:
    """Try these moves of a game again."""
    retry_mistake(session, record, moves, 0)


def retry_mistake(session: Session, record: str, moves: list[int], place: int) -> None:
    """Go to the position before one of them."""
    played = read_playthrough(record)
    if place >= len(moves) or max(moves) >= len(played.record.moves) or not played.state.over:
        raise IllegalMoveError(say("refused-not-now"))
    before = state_before(record, moves[place])
    study = posing.begin(session, posing.as_it_stands(before.view(), before.setup.game))
    study["mistakes"] = {"record": record, "moves": moves, "place": place}
    study["flags"] = before.grid.members(before.flags)


def _run(session: Session, kind: Kind | None, rng: Rng) -> PuzzleRun:
    suiting = learning.suiting(session.learning, rng.below(2 * _LUCK + 1) - _LUCK)
    wanted = min(max(suiting, 1), HARDEST)
    # Even the plainest wait or guess takes more than a beginner's one number.
    seeking = kind or rng.choice(KINDS if wanted > 1 else KINDS[:2])
    return {"kind": kind, "seeking": seeking, "wanted": wanted, "games": 0, "coming": None}


def _seek(run: PuzzleRun, rng: Rng) -> None:
    found, coming = maker.from_one_game(run["seeking"], run["wanted"], rng), run["coming"]
    run["games"] += 1
    if found and not (coming and maker.is_nearer(coming["difficulty"], found[-1], run["wanted"])):
        run["coming"] = posing.of_puzzle(found)


def is_seeking(run: PuzzleRun) -> bool:
    """Whether a better next puzzle is worth another game."""
    coming = run["coming"]
    return not coming or (
        coming["difficulty"] != run["wanted"] and run["games"] < maker.GAMES_TRIED
    )
