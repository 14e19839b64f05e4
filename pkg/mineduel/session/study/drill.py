"""A drill: one pattern on fresh positions, each against the clock."""

from statistics import median

from mineduel.errors import IllegalMoveError
from mineduel.formats.position import read_position, write_position
from mineduel.lessons import drills
from mineduel.lessons.maker import CLASSIC
from mineduel.messages import Message, say
from mineduel.rng import Rng
from mineduel.schema import checked
from mineduel.session.activity import Drill
from mineduel.session.events import Gesture, call, happening, offer
from mineduel.session.present.headlines import seconds
from mineduel.session.present.patterns import name_of
from mineduel.session.present.scene import bare
from mineduel.session.request import Request
from mineduel.session.screen import RushPanel, Scene
from mineduel.session.tab import Tab, push
from mineduel.solver.patterns import Pattern
from mineduel.storage.kinds import LEARNING
from mineduel.storage.learning import Drilled
from mineduel.view import CLOSED, FOUND

LENGTH = 10
_A_MISS_MS = 3000
"""Or tapping at random would be quickest."""


def drill(request: Request, tab: Tab, pattern: Pattern) -> None:
    """Stand ready, in place of a drill that is over."""
    if tab["stack"][-1]["kind"] == "drill":
        tab["stack"].pop()
    last = request.store.get(LEARNING)["drills"].get(pattern)
    push(tab, checked(Drill, {"kind": "drill", "pattern": pattern, "before": last and last["ms"]}))


def seek_puzzle(request: Request, drill: Drill) -> None:
    """Play one more game in search of a position. All are found first, so that no tap waits."""
    if _is_seeking(drill) and (found := drills.from_one_game(drill["pattern"], Rng(request.seed))):
        position, answers = write_position(found[0]), found[1]
        drill["coming"].append(
            {"position": position, "task": "safe", "answers": answers, "difficulty": 0}
        )


def begin_drill(drill: Drill) -> None:
    """Start the clock, as soon as the positions are ready."""
    drill["begun"] = True


def move(request: Request, drill: Drill, gesture: Gesture, square: int) -> None:
    """A right answer brings the next position. The page's clock starts afresh with each."""
    if not _is_running(drill) or gesture not in ("tap", "dig"):
        raise IllegalMoveError(say("refused-not-now"))
    posed = drill["coming"][0]
    if read_position(posed["position"]).cells[square : square + 1] != CLOSED:
        return
    if square not in posed["answers"]:
        drill["misses"] += 1
        request.events.append(happening("miss", say("wrong")))
        return
    drill["times"].append(request.clock + _A_MISS_MS * drill["misses"])
    drill["coming"], drill["misses"] = drill["coming"][1:], 0
    if drill["coming"]:
        request.events.append({**happening("mine", say("solved")), "run": len(drill["times"])})
        return
    known, done = request.store.get(LEARNING), Drilled(at=request.now, ms=_median(drill))
    known = {**known, "drills": known["drills"] | {drill["pattern"]: done}}
    request.store.put(LEARNING, known)
    is_faster = done["ms"] < (drill["before"] or 0)
    request.events.append(happening("best" if is_faster else "drawn", *_told(drill)))


def draw(drill: Drill) -> Scene:
    """The position while the clock runs, and otherwise closed ground."""
    running, done, name = _is_running(drill), len(drill["times"]), name_of(drill["pattern"])
    start = None if drill["begun"] else offer(say("rush-start"), "begin_drill")
    again = offer(say("retry-all"), "drill", pattern=drill["pattern"])
    panel: RushPanel = {
        "kind": "rush",
        "score": done,
        "lives": [],
        "text": _told(drill),
        "onward": again if done >= LENGTH else start,
        "missed": [],
    }
    view = read_position(drill["coming"][0]["position"]) if running else None
    letters = view.cells.replace(FOUND, "F") if view else CLOSED * CLASSIC.grid.size
    title = say("task-safe") if running else name
    scene = bare(f"drill {done} {running}", "classic", CLASSIC.grid, letters, title, panel)
    is_waiting = drill["begun"] and _is_seeking(drill)
    scene["phase"] = "play" if running else "wait" if is_waiting else "over"
    scene["may"], scene["chip"] = ["move"] * running, [say("drill-of", name=name)]
    scene["bar"]["left"] = view.mines_left if view else CLASSIC.mines
    scene["bar"]["clock"] = {"ms": 0, "running": running, "shown": running, "limit": 0}
    scene["next"] = {"call": call("seek_puzzle"), "ms": 0} if _is_seeking(drill) else None
    return scene


def _told(drill: Drill) -> list[Message]:
    before = [say("drill-before", time=seconds(ms))] if (ms := drill["before"]) else []
    if len(drill["times"]) >= LENGTH:
        return [
            say("drill-median", time=seconds(_median(drill))),
            *(before or [say("drill-first")]),
        ]
    if not _is_running(drill):
        return [say("drill-about", count=LENGTH, seconds=_A_MISS_MS // 1000), *before]
    return [
        say("wrong")
        if drill["misses"]
        else say("place-in-series", place=len(drill["times"]) + 1, count=LENGTH)
    ]


def _median(drill: Drill) -> int:
    return round(median(drill["times"]))


def _is_seeking(drill: Drill) -> bool:
    return len(drill["coming"]) + len(drill["times"]) < LENGTH


def _is_running(drill: Drill) -> bool:
    return drill["begun"] and bool(drill["coming"]) and not _is_seeking(drill)
