"""A position with no safe square, made ready for weighing guesses."""

from mineduel.bots.guesser.paths import Paths
from mineduel.bots.guesser.signs import Site, Weights
from mineduel.bots.guesser.swaps import threats_of
from mineduel.errors import TooComplexError
from mineduel.grid import Square, Squares, agreeing, only, set_of
from mineduel.messages import say
from mineduel.solver.exact import Solution
from mineduel.view import View

_NEARLY_AS_SAFE = 0.15
_MOST_CANDIDATES = 400
_CORNER = 3
"""The neighbours of a corner."""


class Survey:
    """The squares in doubt, their clues, their graph and their 50/50s."""

    def __init__(self, view: View, solution: Solution, weights: Weights) -> None:
        grid, chances = view.grid, solution.chances
        self.view, self.chances, self._far = view, chances, solution.far
        self.weights, self.paths = weights, Paths(grid, solution)
        if not self.paths.total:  # the regions set aside cannot hold just their mean
            raise TooComplexError(say("refused-too-complex"))
        self.squares = [square for square, chance in enumerate(chances) if 0 < chance < 1]
        self.doubtful = set_of(self.squares)

        self._clues_of: dict[Square, list[Squares]] = {}
        clues: dict[Squares, None] = {}
        for place in grid.members(solution.frontier.clues):
            held = [square for square in grid.neighbours[place] if 0 < chances[square] < 1]
            if self.paths.aside.isdisjoint(held) and (clue := set_of(held)) not in clues:
                clues[clue] = None
                for square in held:
                    self._clues_of.setdefault(square, []).append(clue)
        self.threats = threats_of(grid, chances, self.squares, list(clues), self.paths)

        # Of the squares in doubt, these have no neighbour in doubt, or just the rest of a clue.
        dead = agreeing(grid.tally(self.doubtful), grid.all, self.doubtful)
        for square, around in self._clues_of.items():
            if grid.spread(only(square)) & self.doubtful in around:
                dead |= only(square)
        self.living = self.doubtful ^ dead
        """The squares in doubt, but for those that can plainly show only one number."""
        self._sites: dict[Square, Site] = {}

    def candidates(self) -> list[Square]:
        """The living squares nearly as safe as the safest, with few of those that are alike."""
        grid, chances = self.view.grid, self.chances
        within, walling, _ = self.threats
        living = [square for square in grid.members(self.living) if square not in self.paths.aside]
        limit = min((chances[square] for square in living), default=0) + _NEARLY_AS_SAFE
        remote = grid.values(self.doubtful & ~grid.spread(self.doubtful & ~self._far))
        blocks, seen = grid.values(grid.tally(self.doubtful)), set()
        risks = {}
        for square in living:
            threat = within.get(square, 0) + walling.get(square, 0)
            if remote[square] and not threat and blocks[square] > _CORNER + 1:
                if blocks[square] in seen:
                    continue
                seen.add(blocks[square])
            if chances[square] - threat < limit:
                risks[square] = chances[square] - threat, blocks[square]
        return sorted(risks, key=risks.__getitem__)[:_MOST_CANDIDATES]

    def site(self, square: Square) -> Site:
        """A square's surroundings."""
        if square not in self._sites:
            grid, chances, chance = self.view.grid, self.chances, self.chances[square]
            beside = [other for other in grid.neighbours[square] if 0 < chances[other] < 1]
            doubt = 0.0
            for other in beside:
                doubt += chances[other] * (1 - chances[other])
            around, clues = set_of(beside), self._clues_of.get(beside[0], []) if beside else []
            threat = self.threats.within.get(square, 0) + self.threats.walling.get(square, 0)
            self._sites[square] = Site(
                chance,
                min(threat, chance, 1 - chance) / (1 - chance),
                bool(self._far & only(square)),
                any(around & clue == around for clue in clues),
                len(beside),
                doubt,
            )
        return self._sites[square]
