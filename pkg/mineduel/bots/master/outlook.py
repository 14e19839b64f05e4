"""Each side's chance of winning a duel."""

from mineduel.bots.master.evaluation import EXPERT_SLACK, Slack, shipped, win_chances
from mineduel.bots.master.features import as_it_stands, needs
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View

_TWO_EXPERTS = Slack(EXPERT_SLACK, EXPERT_SLACK)


def winning_chance(view: View) -> float:
    """The mover's chance, between two players as good as Expert. The rival has the rest."""
    if needs(view)[1] <= 0:
        return 0.0
    position = as_it_stands(view, chances_or_estimate(view)[0])
    return float(win_chances(shipped(), position, _TWO_EXPERTS, mover_takes=True)[0])
