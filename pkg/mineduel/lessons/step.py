"""One position of a lesson."""

from collections.abc import Sequence
from typing import NamedTuple

from mineduel.bombs import area, richest
from mineduel.coach.wording import percent
from mineduel.grid import Grid, Square, grid_of, set_of
from mineduel.lessons.kinds import Task
from mineduel.referee.layout import Layout, layout_of
from mineduel.solver.exact import closed_chances, solve
from mineduel.view import CLOSED, FOUND, View

Place = tuple[int, int]

_AS_RICH = 0.25
"""Mines. A bomb that expects so few less than the best is as good."""
_AS_SEEN = str.maketrans("xsm", CLOSED * 3)


class Step(NamedTuple):
    """`course.py` explains the picture."""

    task: Task
    picture: str
    marked: Sequence[Place] = ()
    numbers: Sequence[Place] = ()
    """The answers, where those are open squares."""
    then: str = ""
    """What to say after a right answer, in place of its proof."""
    bombs: bool = False
    """Whether Orange holds one, and Blue has thrown its own."""

    @property
    def grid(self) -> Grid:
        """The picture's shape."""
        rows = self.picture.split()
        return grid_of(len(rows[0]), len(rows))

    @property
    def letters(self) -> str:
        """As the field draws it."""
        return self.picture.replace(" ", "").translate(_AS_SEEN).replace("W", "F")

    @property
    def layout(self) -> Layout:
        """Where the mines are."""
        return layout_of(self.grid, set_of(self.squares("xmABF")))

    @property
    def view(self) -> View:
        """Flags count as found mines, unless trusting them is the point."""
        flag = CLOSED if self.task == "chord" else FOUND
        cells = self.letters.translate(str.maketrans("ABF", FOUND * 2 + flag))
        view = View(self.grid, self.layout.mines.bit_count(), cells)
        scores = self.picture.count("A"), self.picture.count("B")
        return view._replace(scores=scores, bombs=(1, 0)) if self.bombs else view

    @property
    def answers(self) -> list[Square]:
        """Every right square."""
        if self.task == "bomb":
            view, grid = self.view, self.grid
            aims = richest(view, solve(view).chances)
            best = [area(grid, aim) for mines, aim in aims if mines > aims[0][0] - _AS_RICH]
            return [square for square in range(grid.size) if area(grid, square) in best]
        return self.squares("sm") + [self.grid.square(*place) for place in self.numbers]

    @property
    def facts(self) -> dict[str, int]:
        """The figures that its sentence may state."""
        view = self.view
        chances = closed_chances(view)
        marked = [view.cells[self.grid.square(*place)] for place in self.marked]
        return {
            "number": next((int(cell) for cell in marked if cell.isdigit()), 0),
            "left": view.mines_left,
            "sure": chances.count(1),
            "most": percent(max(chances)),
            "least": percent(min(chances)),
            "own": self.picture.count("A"),
            "rival": self.picture.count("B"),
            "needed": view.needed - self.picture.count("A"),
        }

    def squares(self, letters: str) -> list[Square]:
        """Those that the picture draws with one of these."""
        return [at for at, letter in enumerate(self.picture.replace(" ", "")) if letter in letters]
