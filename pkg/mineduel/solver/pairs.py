"""What single numbers, nested pairs of numbers and the count of mines left can prove."""

from collections.abc import Iterable

from mineduel.errors import ImpossiblePositionError
from mineduel.grid import Square
from mineduel.messages import say
from mineduel.solver.frontier import frontier_of
from mineduel.view import View


class Deductions:
    """A view's squares after those rules have been applied until nothing changes.

    The rules reach the same end in any order, so the order of the sets here never shows.
    """

    def __init__(self, view: View) -> None:
        grid, frontier = view.grid, frontier_of(view)
        self._grid = grid
        self.mines = set(grid.members(frontier.mines))
        """Found or proved."""
        self.undecided = set(grid.members(frontier.undecided))
        self.lacking = list(grid.values(frontier.lacking))
        self.room = {
            clue: self.undecided.intersection(grid.neighbours[clue])
            for clue in grid.members(frontier.clues)
        }
        """Each clue's undecided neighbours."""
        self._unread = list(self.room)
        self._read_clues()

        left = view.mines - len(self.mines)
        if not 0 <= left <= len(self.undecided):
            raise ImpossiblePositionError(say("refused-impossible-count", mines=view.mines))
        self._settle(self.undecided, left)
        self._read_clues()

    def clues_beside(self, square: Square) -> list[Square]:
        """The clues among a square's neighbours, in reading order."""
        return [clue for clue in self._grid.neighbours[square] if clue in self.room]

    def _read_clues(self) -> None:
        room, lacking = self.room, self.lacking
        while self._unread:
            clue = self._unread.pop()
            self._require(room[clue], lacking[clue], clue)
            for other in {other for square in room[clue] for other in self.clues_beside(square)}:
                for inner, outer in (clue, other), (other, clue):
                    if room[inner] <= room[outer]:
                        rest = room[outer] - room[inner]
                        self._require(rest, lacking[outer] - lacking[inner], outer)

    def _require(self, squares: set[Square], mines: int, clue: Square) -> None:
        if not 0 <= mines <= len(squares):
            name = self._grid.name(clue)
            raise ImpossiblePositionError(say("refused-impossible-numbers", square=name))
        self._settle(squares, mines)

    def _settle(self, squares: set[Square], mines: int) -> None:
        if mines in (0, len(squares)):
            self._decide(sorted(squares), mine=mines > 0)

    def _decide(self, squares: Iterable[Square], *, mine: bool) -> None:
        for square in squares:
            self.undecided.remove(square)
            if mine:
                self.mines.add(square)
            for clue in self.clues_beside(square):
                self.room[clue].remove(square)
                self.lacking[clue] -= mine
                self._unread.append(clue)
