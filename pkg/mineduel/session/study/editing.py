"""Operations that set a position up, square by square."""

from mineduel.errors import BadInputError, quoted
from mineduel.formats.position import read_position, write_position
from mineduel.grid import grid_of
from mineduel.lessons.kinds import KINDS, Kind
from mineduel.messages import say
from mineduel.session.context import Session
from mineduel.session.study import posing
from mineduel.session.study.model import Study
from mineduel.view import CLOSED, FOUND, View

BRUSHES = f"{CLOSED}012345678{FOUND}"
_EMPTY = "8x6 8 0:0 " + "/".join([CLOSED * 8] * 6)


def edit(session: Session, afresh: bool) -> None:
    """Begin with the position on the field, or with a closed one."""
    old = None if afresh else posing.current(session)["posed"]
    position, task = (old["position"], old["task"]) if old else (_EMPTY, KINDS[0])
    task = task if task in KINDS else KINDS[0]
    study = posing.begin(
        session, {"position": position, "task": task, "answers": [], "difficulty": 0}
    )
    study["stage"] = "editing"


def paint(study: Study, view: View, square: int) -> None:
    """Give a square the brush's look, or close one that has it already."""
    brush = _checked(study["brush"])
    _keep(study, view.showing(square, CLOSED if view.cells[square] == brush else brush))


def pick_brush(session: Session, brush: str) -> None:
    """Choose what taps paint."""
    posing.current(session)["brush"] = _checked(brush)


def set_up(session: Session, cols: int, rows: int, mines: int, kind: Kind) -> None:
    """Change the field's size, its count of mines, or what is asked. New squares are closed."""
    study = posing.current(session)
    view, grid = read_position(study["posed"]["position"]), grid_of(cols, rows)
    old = [view.cells[at : at + view.grid.cols] for at in range(0, view.grid.size, view.grid.cols)]
    cells = "".join(row[:cols].ljust(cols, CLOSED) for row in (old + [""] * rows)[:rows])
    _keep(study, View(grid, min(mines, grid.size), cells))
    study["posed"]["task"] = kind


def finish_editing(session: Session) -> None:
    """Pose it. An impossible one, or one with no answer, is refused and stays in the editor."""
    posed = posing.current(session)["posed"]
    posing.begin(session, posing.as_asked(read_position(posed["position"]), posed["task"]))


def _checked(brush: str) -> str:
    if len(brush) != 1 or brush not in BRUSHES:
        raise BadInputError(say("refused-bad-value", name=quoted(brush)))
    return brush


def _keep(study: Study, view: View) -> None:
    """The score no longer says who found what, and there are at least the mines that are shown."""
    mines = max(view.mines, view.cells.count(FOUND))
    study["posed"] = {
        **study["posed"],
        "position": write_position(View(view.grid, mines, view.cells)),
    }
    study["stage"] = "editing"
