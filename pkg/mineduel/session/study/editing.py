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
    """Begin with a closed field."""
    push(tab, checked(Editing, {"kind": "editor", "position": _EMPTY, "task": KINDS[0]}))


def edit(tab: Tab, study: Study) -> None:
    """Begin with somebody's position."""
    if study["source"]["kind"] != "given":
        raise IllegalMoveError(say("refused-not-now"))
    position, task = study["posed"]["position"], study["posed"]["task"]
    begun = {"kind": "editor", "position": position, "task": task if task in KINDS else KINDS[0]}
    tab["stack"][-1] = checked(Editing, begun)


def move(editing: Editing, gesture: Gesture, square: int) -> None:
    """Give a square the brush's look, or close one that has it already."""
    view, brush = read_position(editing["position"]), _checked(editing["brush"])
    if square >= view.grid.size or gesture == "chord":
        raise IllegalMoveError(say("refused-not-now"))
    _keep(editing, view.showing(square, CLOSED if view.cells[square] == brush else brush))


def pick_brush(editing: Editing, brush: str) -> None:
    """Choose what taps paint."""
    editing["brush"] = _checked(brush)


def set_up(editing: Editing, cols: int, rows: int, mines: int, kind: Kind) -> None:
    """Change the field's size, its count of mines, or what is asked. New squares are closed."""
    view, grid = read_position(editing["position"]), grid_of(cols, rows)
    old = [view.cells[at : at + view.grid.cols] for at in range(0, view.grid.size, view.grid.cols)]
    cells = "".join(row[:cols].ljust(cols, CLOSED) for row in (old + [""] * rows)[:rows])
    _keep(editing, View(grid, min(mines, grid.size), cells))
    editing["task"] = kind


def finish_editing(tab: Tab, editing: Editing) -> None:
    """Pose it. An impossible one, or one with no answer, is refused and stays in the editor."""
    posed = posing.as_asked(read_position(editing["position"]), editing["task"])
    tab["stack"][-1] = posing.study_of(posed)


def draw(editing: Editing) -> Scene:
    """The position so far, and the brushes."""
    view, task = read_position(editing["position"]), editing["task"]
    panel: EditorPanel = {
        "kind": "editor",
        "brush": editing["brush"],
        "brushes": _BRUSHES,
        "mines": view.mines,
        "task": task,
        "tasks": [
            {"value": each, "label": say(f"puzzles-{each}"), "about": None} for each in KINDS
        ],
    }
    letters = view.cells.replace(FOUND, "B" if task in ("mine", "wait") else "F")
    scene = bare("editor", game_of(task), view.grid, letters, say("set-a-puzzle"), panel)
    scene["phase"], scene["may"], scene["chip"] = "play", ["move"], [say("chip-position")]
    scene["bar"]["left"] = view.mines_left
    return scene


def _checked(brush: str) -> str:
    if len(brush) != 1 or brush not in _BRUSHES:
        raise BadInputError(say("refused-bad-value", name=quoted(brush)))
    return brush


def _keep(editing: Editing, view: View) -> None:
    """The score no longer says who found what, and there are at least the mines that are shown."""
    mines = max(view.mines, view.cells.count(FOUND))
    editing["position"] = write_position(View(view.grid, mines, view.cells))
