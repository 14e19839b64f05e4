"""Setting a position up, square by square."""

from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.formats.position import read_position, write_position
from mineduel.grid import grid_of
from mineduel.lessons.kinds import KINDS, Kind, game_of
from mineduel.messages import say
from mineduel.schema import checked
from mineduel.session.activity import Editing, Study
from mineduel.session.events import Gesture
from mineduel.session.present.scene import bare
from mineduel.session.screen import EditorPanel, Scene
from mineduel.session.study import posing
from mineduel.session.tab import Tab, push
from mineduel.view import CLOSED, FOUND, View

_BRUSHES = f"{CLOSED}012345678{FOUND}"
_EMPTY = "8x6 8 0:0 " + "/".join([CLOSED * 8] * 6)


def set_puzzle(tab: Tab) -> None:
    """Go on with the last sketch, or begin with a closed field."""
    push(tab, {**tab["sketch"], "notices": []} if tab["sketch"] else _editing(_EMPTY, KINDS[0]))


def edit(tab: Tab, study: Study) -> None:
    """Begin with somebody's position."""
    if study["source"]["kind"] != "given" or study["pinned"]:
        raise IllegalMoveError(say("refused-not-now"))
    task = next((kind for kind in KINDS if kind == study["posed"]["task"]), None)
    tab["stack"][-1] = {**_editing(study["posed"]["position"], task), "flags": study["flags"]}


def ask_for_total(tab: Tab, view: View, flags: list[int]) -> None:
    """Begin with a typed position that does not say how many mines it has."""
    push(tab, {**_editing(write_position(view), None), "flags": flags, "counted": False})


def move(tab: Tab, editing: Editing, gesture: Gesture, square: int) -> None:
    """Give a square the brush's look, or close one that has it already."""
    view, brush = read_position(editing["position"]), _checked(editing["brush"])
    if square >= view.grid.size or gesture == "chord":
        raise IllegalMoveError(say("refused-not-now"))
    editing["flags"] = [flag for flag in editing["flags"] if flag != square]
    _keep(tab, editing, view.showing(square, CLOSED if view.cells[square] == brush else brush))


def pick_brush(editing: Editing, brush: str) -> None:
    """Choose what taps paint."""
    editing["brush"] = _checked(brush)


def set_up(
    tab: Tab,
    editing: Editing,
    cols: int | None,
    rows: int | None,
    mines: int | None,
    kind: Kind | None,
) -> None:
    """Change those that are given. New squares are closed."""
    view = read_position(editing["position"])
    was = view.grid
    grid = grid_of(was.cols if cols is None else cols, was.rows if rows is None else rows)
    old = [view.cells[at : at + was.cols] for at in range(0, was.size, was.cols)] + [""] * grid.rows
    cells = "".join(row[: grid.cols].ljust(grid.cols, CLOSED) for row in old[: grid.rows])
    editing["task"], editing["flags"] = kind or editing["task"], editing["flags"] * (grid is was)
    editing["counted"] |= mines is not None
    _keep(tab, editing, View(grid, min(view.mines if mines is None else mines, grid.size), cells))


def clear_field(tab: Tab, editing: Editing) -> None:
    """Close every square."""
    view, editing["flags"] = read_position(editing["position"]), []
    _keep(tab, editing, view._replace(cells=CLOSED * view.grid.size))


def finish_editing(tab: Tab, editing: Editing) -> None:
    """Pose it. An impossible one, or one with no answer, is refused and stays in the editor."""
    if not editing["counted"]:
        raise BadInputError(say("refused-no-total"))
    posed = posing.as_asked(read_position(editing["position"]), editing["task"] or "")
    study = posing.study_of(posed)
    tab["stack"][-1] = {**study, "flags": editing["flags"], "pinned": editing["pinned"]}


def draw(editing: Editing) -> Scene:
    """The position so far, and the brushes."""
    view, task = read_position(editing["position"]), editing["task"]
    panel: EditorPanel = {
        "kind": "editor",
        "brush": editing["brush"],
        "brushes": _BRUSHES,
        "mines": view.mines if editing["counted"] else None,
        "task": task,
        "tasks": [
            {"value": each, "label": say(f"puzzles-{each}"), "about": None} for each in KINDS
        ],
    }
    cells = view.cells.replace(FOUND, "B" if task in ("mine", "wait") else "F")
    letters = "".join("F" if at in editing["flags"] else cell for at, cell in enumerate(cells))
    title = say("set-a-puzzle" if editing["counted"] else "how-many-mines")
    scene = bare("editor", game_of(task or "classic"), view.grid, letters, title, panel)
    scene["bar"]["goal"] = say("sketch-kept" if editing["counted"] else "refused-no-total")
    scene["phase"], scene["may"], scene["chip"] = "play", ["move"], [say("chip-position")]
    scene["bar"]["left"] = view.mines_left
    return scene


def _editing(position: str, task: Kind | None) -> Editing:
    return checked(Editing, {"kind": "editor", "position": position, "task": task})


def _checked(brush: str) -> str:
    if len(brush) != 1 or brush not in _BRUSHES:
        raise BadInputError(say("refused-bad-value", name=quoted(brush)))
    return brush


def _keep(tab: Tab, editing: Editing, view: View) -> None:
    """The score no longer says who found what, and there are at least the mines that are shown."""
    mines = max(view.mines, view.cells.count(FOUND))
    editing["position"] = write_position(View(view.grid, mines, view.cells))
    tab["sketch"] = {**editing, "pinned": False}
