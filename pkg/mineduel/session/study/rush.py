"""Puzzle rush: as many sure mines as the player can find in three minutes, with three misses."""

from mineduel.errors import IllegalMoveError
from mineduel.fields import FIELDS
from mineduel.formats.position import read_position
from mineduel.lessons import maker
from mineduel.lessons.kinds import HARDEST
from mineduel.messages import Message, say
from mineduel.rng import Rng
from mineduel.schema import checked
from mineduel.session.activity import Rush
from mineduel.session.events import Gesture, call, happening, offer
from mineduel.session.present.scene import bare
from mineduel.session.request import MINUTE_MS, Request
from mineduel.session.screen import RushPanel, Scene
from mineduel.session.study import posing
from mineduel.session.tab import Tab, push
from mineduel.storage.kinds import LEARNING
from mineduel.view import CLOSED, FOUND

LIMIT_MS, MISSES = 3 * MINUTE_MS, 3
_IN_HAND = 4
"""Puzzles that are made ahead."""
_A_LEVEL = 4
"""Puzzles, before the next are harder."""
_GAMES_TRIED = 4
_NOTED_EVERY_MS = 5000
"""So that a reload gives back no more time than this."""


def rush(tab: Tab) -> None:
    """Stand ready, in place of a rush that is over."""
    if tab["stack"][-1]["kind"] == "rush":
        tab["stack"].pop()
    push(tab, checked(Rush, {"kind": "rush"}))


def begin_rush(rush: Rush) -> None:
    """Start the clock."""
    if rush["stage"] != "ready":
        raise IllegalMoveError(say("refused-not-now"))
    rush["stage"] = "on"


def seek_puzzle(request: Request, rush: Rush) -> None:
    """Play one more game in search of a puzzle to have in hand."""
    refresh(request, rush)
    wanted = min(
        (rush["score"] + len(rush["missed"]) + len(rush["coming"])) // _A_LEVEL + 1, HARDEST
    )
    found, rush["games"] = maker.from_one_game("mine", wanted, Rng(request.seed)), rush["games"] + 1
    if found and (found.difficulty == wanted or rush["games"] >= _GAMES_TRIED):
        rush["coming"], rush["games"] = [*rush["coming"], posing.of_puzzle(found)], 0


def move(request: Request, rush: Rush, gesture: Gesture, square: int) -> None:
    """Answer, and go on to the next."""
    refresh(request, rush)
    if not _is_running(rush) or gesture == "chord":
        raise IllegalMoveError(say("refused-not-now"))
    posed = rush["coming"][0]
    if read_position(posed["position"]).cells[square : square + 1] != CLOSED:
        return
    rush["coming"] = rush["coming"][1:]
    rush["slipped"] = square not in posed["answers"]
    if not rush["slipped"]:
        rush["score"] += 1
        request.events.append({**happening("mine", say("solved")), "run": rush["score"] % 10 + 1})
    else:
        rush["missed"].append(posed)
        request.events.append(happening("miss", say("wrong")))
    known = request.store.get(LEARNING)
    if rush["score"] > known["rush"]:
        known = {**known, "rush": rush["score"]}
        request.store.put(LEARNING, known)
        rush["record"] = True
    refresh(request, rush)


def refresh(request: Request, rush: Rush) -> None:
    """Note the time, and end if it is up."""
    if _is_running(rush):
        rush["clock"] = min(max(rush["clock"], request.clock), LIMIT_MS)
    if rush["stage"] == "on" and (rush["clock"] == LIMIT_MS or len(rush["missed"]) >= MISSES):
        rush["stage"], title = "over", say("rush-score", count=rush["score"])
        request.events.append(happening("best" if rush["record"] else "drawn", title))


def look_again(tab: Tab, rush: Rush, place: int) -> None:
    """Study one of those that were missed."""
    if rush["stage"] != "over" or place >= len(rush["missed"]):
        raise IllegalMoveError(say("refused-not-now"))
    push(tab, posing.study_of(rush["missed"][place]))


def draw(request: Request, rush: Rush) -> Scene:
    """The puzzle while the clock runs, and afterwards the last that was missed."""
    stage, running, best = rush["stage"], _is_running(rush), request.store.get(LEARNING)["rush"]
    missed = range(len(rush["missed"]) if stage == "over" else 0)
    loud = {
        "ready": offer(say("rush-start"), "begin_rush"),
        "over": offer(say("retry-all"), "rush"),
    }
    panel: RushPanel = {
        "kind": "rush",
        "score": rush["score"],
        "lives": [life >= len(rush["missed"]) for life in range(MISSES * (stage != "ready"))],
        "text": _told(rush, best),
        "onward": loud.get(stage),
        "missed": [
            offer(say("rush-missed", number=at + 1), "look_again", place=at) for at in missed
        ],
    }
    grid = (field := FIELDS["duel"]["small"]).grid
    shown = rush["coming"][:1] if running else rush["missed"][-1:] * (stage == "over")
    view = read_position(shown[0]["position"]) if shown else None
    letters = view.cells.replace(FOUND, "B") if view else CLOSED * grid.size
    title = say(
        {"ready": "rush", "on": "task-mine", "over": "rush-score"}[stage], count=rush["score"]
    )
    name = f"rush {stage} {rush['score'] + len(rush['missed'])} {running}"
    scene = bare(name, "duel", view.grid if view else grid, letters, title, panel)
    scene["phase"] = "play" if running else "wait" if stage == "on" else "over"
    scene["may"], scene["chip"] = ["move"] * running, [say("rush")]
    scene["bar"]["left"] = view.mines_left if view else field.mines
    scene["bar"]["clock"] = {
        "ms": rush["clock"],
        "running": running,
        "shown": True,
        "limit": LIMIT_MS,
    }
    if stage != "over" and len(rush["coming"]) < _IN_HAND:
        scene["next"] = {"call": call("seek_puzzle"), "ms": 0}
    if running:
        request.wake_at(request.now + min(LIMIT_MS - rush["clock"], _NOTED_EVERY_MS))
    return scene


def _told(rush: Rush, best: int) -> list[Message]:
    if rush["stage"] != "over":
        return (
            [say("rush-about")]
            if rush["stage"] == "ready"
            else [say("rush-slip")] * rush["slipped"]
        )
    cause = say("rush-time-up" if len(rush["missed"]) < MISSES else "rush-out")
    return [cause, say("rush-record" if rush["record"] else "rush-best", count=best)]


def _is_running(rush: Rush) -> bool:
    """The clock stands while no puzzle is ready."""
    return rush["stage"] == "on" and bool(rush["coming"])
