"""Does the review rank the levels in order, and leave Master's moves alone?"""

from argparse import ArgumentParser
from itertools import combinations

from mineduel import bots
from mineduel.arena.workers import cores, results_of
from mineduel.coach.duel_review import judge
from mineduel.coach.verdict import MISTAKES, Verdict
from mineduel.fields import FIELDS
from mineduel.referee import Move, Setup, begin, play
from mineduel.rng import Rng

PAIRS = list(combinations(bots.LEVELS, 2))
_STREAM = 78  # apart from the seeds of training


def _review(number: int) -> list[tuple[str, Verdict]]:
    """A medium duel's moves, but for those that took a sure mine."""
    rng, levels = Rng(_STREAM, number), PAIRS[number // 2 % len(PAIRS)]
    state, verdicts = begin(Setup("duel", 2, FIELDS["duel"]["medium"], rng.seed(), number % 2)), []
    while not state.over:
        square = bots.choose(levels[state.turn], state.view(), rng).square
        verdicts.append((levels[state.turn], judge(state.view(), Move("dig", square))))
        state = play(state, Move("dig", square))
    return [(level, verdict) for level, verdict in verdicts if verdict.chance < 1]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    with results_of(_review, parser.parse_args().games, cores()) as results:
        moves = [move for game in results for move in game]
    print("| Level | Moves | Given up a move | Called mistakes |\n|---|---|---|---|")
    for level in bots.LEVELS:
        own = [verdict for mover, verdict in moves if mover == level]
        loss = sum(verdict.loss for verdict in own) / len(own)
        mistakes = sum(verdict.grade in MISTAKES for verdict in own) / len(own)
        print(f"| {level.title()} | {len(own):,} | {loss:.2%} | {mistakes:.1%} |")


if __name__ == "__main__":
    main()
