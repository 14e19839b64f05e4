"""Each side's chance of winning a duel."""

from mineduel.bots.master.evaluation import EQUALS, shipped, win_chances
from mineduel.bots.master.features import as_it_stands, needs
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View


def winning_chance(view: View) -> float:
    """The mover's chance, between two equally careful players. The rival has the rest."""
    if needs(view)[1] <= 0:
        return 0.0
    position = as_it_stands(view, chances_or_estimate(view)[0])
    return float(win_chances(shipped(), position, EQUALS, mover_takes=True)[0])
