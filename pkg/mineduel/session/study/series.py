"""Operations that lead from one position to the next: lessons, puzzles and a game's mistakes."""

from typing import TypedDict

from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.formats.position import write_position
from mineduel.lessons import maker
from mineduel.lessons.course import BY_GAME, LESSONS
from mineduel.lessons.kinds import HARDEST, KINDS, Kind
from mineduel.messages import Message, say
from mineduel.playthrough import read_playthrough, state_before
from mineduel.referee.daily import puzzle_rng, weekday_of
from mineduel.rng import Rng
from mineduel.session.activity import PuzzleRun, Source, Study
from mineduel.session.events import Offer, offer
from mineduel.session.request import Request
from mineduel.session.study import posing
from mineduel.session.tab import Tab, push
from mineduel.storage import learning
from mineduel.storage.kinds import LEARNING
from mineduel.storage.learning import Posed
from mineduel.storage.store import Store

_WEEK: list[tuple[Kind, int]] = [
    ("mine", 2),
    ("safe", 2),
    ("wait", 2),
    ("mine", 3),
    ("safe", 3),
    ("mine", 4),
    ("safe", 4),
]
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
    next: Offer | None
    """The first lesson that is not done."""
    rush: Message


def syllabus(store: Store) -> Syllabus:
    """What the Learn sheet lists."""
    known = store.get(LEARNING)

    def entry(name: str) -> LessonEntry:
        opening = offer(say(f"lesson-{name}"), "lesson", name=name, step=0)
        return {"offer": opening, "done": name in known["lessons"]}

    return {
        "next": next(
            (entry(name)["offer"] for name in LESSONS if name not in known["lessons"]), None
        ),
        "rush": say("rush-best", count=known["rush"]) if known["rush"] else say("rush-brief"),
        "rating": say("puzzle-rating", rating=learning.rating(known)),
        "puzzles": [
            offer(say(f"puzzles-{kind or 'mixed'}"), "puzzles", kind=kind)
            for kind in (None, *KINDS)
        ],
        "parts": [
            {"title": say("lessons-in", game=game), "lessons": [*map(entry, names)]}
            for game, names in BY_GAME.items()
        ],
    }


def lesson(tab: Tab, name: str, step: int) -> None:
    """Go to one of a lesson's positions."""
    if step >= len(LESSONS.get(name, [])):
        raise BadInputError(say("refused-bad-value", name=quoted(name)))
    shown = LESSONS[name][step]
    position = write_position(shown.view)
    posed: Posed = {
        "position": position,
        "task": shown.task,
        "answers": shown.answers,
        "difficulty": 0,
    }
    study = _go_to(tab, posed, {"kind": "lesson", "name": name, "step": step})
    study["flags"] = shown.squares("FW") if shown.task == "chord" else []


def puzzles(request: Request, tab: Tab, kind: Kind | None) -> None:
    """One that was left unanswered, or the one that was made meanwhile, or the first found."""
    top, rng, known = tab["stack"][-1], Rng(request.seed), request.store.get(LEARNING)
    run = top["source"] if top["kind"] == "study" else None
    if not run or run["kind"] != "run" or run["only"] != kind:
        run = _run(known, kind, rng)
    left = (posed for task, posed in known["open"].items() if kind in (None, task))
    run["coming"] = next(left, run["coming"])
    while not run["coming"]:
        _seek(run, rng)
    posed = run["coming"]
    seen: learning.Learning = {**known, "open": known["open"] | {posed["task"]: posed}}
    request.store.put(LEARNING, seen)
    _go_to(tab, posed, _run(known, kind, rng))


def daily_puzzle(request: Request, tab: Tab, day: int) -> None:
    """The same for everybody, and harder as the week goes on. Only today's counts."""
    if day > request.today:
        raise IllegalMoveError(say("refused-not-now"))
    puzzle = maker.make(*_WEEK[weekday_of(day)], puzzle_rng(day))
    _go_to(tab, posing.of_puzzle(puzzle), {"kind": "daily", "day": day})


def seek_puzzle(request: Request, study: Study) -> None:
    """Play one more game in search of the next puzzle."""
    if study["source"]["kind"] == "run":
        _seek(study["source"], Rng(request.seed))


def retry_mistake(tab: Tab, record: str, moves: list[int], place: int) -> None:
    """Go to the position before one of these moves of a game."""
    played = read_playthrough(record)
    if place >= len(moves) or max(moves) >= len(played.effects) or not played.state.over:
        raise IllegalMoveError(say("refused-not-now"))
    before = state_before(record, moves[place])
    posed = posing.as_it_stands(before.view(), before.setup.game)
    study = _go_to(
        tab, posed, {"kind": "mistakes", "record": record, "moves": moves, "place": place}
    )
    study["flags"] = before.grid.members(before.flags)


def _go_to(tab: Tab, posed: Posed, source: Source) -> Study:
    """Each position of a series takes the place of the one before."""
    top = tab["stack"][-1]
    if top["kind"] == "study" and top["source"]["kind"] != "given":
        tab["stack"].pop()
    push(tab, study := posing.study_of(posed, source))
    return study


def _run(known: learning.Learning, kind: Kind | None, rng: Rng) -> PuzzleRun:
    suiting = learning.suiting(known, rng.below(2 * _LUCK + 1) - _LUCK)
    wanted = min(max(suiting, 1), HARDEST)
    # Even the plainest wait or guess takes more than a beginner's one number.
    seeking = kind or rng.choice(KINDS if wanted > 1 else KINDS[:2])
    return {
        "kind": "run",
        "only": kind,
        "seeking": seeking,
        "wanted": wanted,
        "games": 0,
        "coming": None,
    }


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
