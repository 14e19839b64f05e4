"""Aiming a bomb, in any activity: take it up, tap to aim, and tap the same square to throw."""

from mineduel.bombs import area, check_throw, may_throw
from mineduel.formats.position import read_position, write_position
from mineduel.grid import Square
from mineduel.messages import say
from mineduel.session.activity import Activity, Aim
from mineduel.session.events import offer, standing
from mineduel.session.present.commentary import place
from mineduel.session.screen import Scene
from mineduel.session.tab import Tab
from mineduel.view import View


def aim_in(activity: Activity, view: View) -> Aim | None:
    """None unless the bomb is in the hand."""
    aim = activity["aim"]
    return aim if aim and aim["position"] == write_position(view) else None


def take_up(activity: Activity, view: View) -> None:
    """Take the bomb in hand, or put it away."""
    check_throw(view)
    fresh: Aim = {"position": write_position(view), "square": None}
    activity["aim"] = None if aim_in(activity, view) else fresh


def throws(activity: Activity, view: View, square: Square) -> bool:
    """Whether a tap with the bomb in hand throws it. Any other aims it."""
    check_throw(view, square)
    aimed: Aim = {"position": write_position(view), "square": square}
    activity["aim"] = None if activity["aim"] == aimed else aimed
    return not activity["aim"]


def cover(tab: Tab, square: int) -> list[int]:
    """What the bomb in hand would cover, for a pointer that passes over this square."""
    grid = read_position(aim["position"]).grid if (aim := tab["stack"][-1]["aim"]) else None
    return grid.members(area(grid, square)) if grid and square < grid.size else []


def show(scene: Scene, activity: Activity, view: View) -> None:
    """Give a scene its bomb."""
    if view.bombs is None:
        return
    is_ready = "move" in scene["may"] and may_throw(view)
    aim = aim_in(activity, view) if is_ready else None
    scene["may"] += ["bomb"] if is_ready else []
    scene["bomb"] = {"inHand": bool(aim), "square": aim["square"] if aim else None}
    if not aim:
        return
    if (panel := scene["panel"])["kind"] == "play" or panel["kind"] == "match":
        panel["tips"] = []  # a small screen has room for one message
    words, square = say("aim-start"), aim["square"]
    if square is not None:
        words = say("aim-confirm", **place(view.grid, square))
        scene["board"]["area"] = view.grid.members(area(view.grid, square))
    scene["notices"].insert(0, standing("aim", words, offer(say("cancel"), "bomb")))
