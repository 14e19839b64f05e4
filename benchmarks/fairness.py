"""Play the same matches on dealt fields and by the protocol of a duel at a distance."""

from argparse import ArgumentParser
from functools import partial
from statistics import fmean, stdev

from mineduel import bots, referee
from mineduel.arena.workers import cores, results_of
from mineduel.distance import game as games
from mineduel.fields import FIELDS, Field
from mineduel.grid import Square
from mineduel.referee import Move, Setup, State
from mineduel.rng import Rng

MATCHES = (("small", "medium", "easy"), ("medium", "hard", "medium"), ("big", "hard", "hard"))
MEASURES = ("First level's wins, %", "Floods a game", "Squares a flood")


class Dealt:
    def __init__(self, field: Field, number: int) -> None:
        self.state = referee.begin(Setup("duel", 2, field, Rng(number).seed(), number % 2))

    def play(self, square: Square) -> None:
        self.state = referee.play(self.state, Move("dig", square))


class Lazy:
    def __init__(self, field: Field, number: int) -> None:
        self._sides = [
            games.new_game("m", number, field, s, f"{number} {s}", False) for s in (0, 1)
        ]
        self._tell(0, 1, 0)

    @property
    def state(self) -> State:
        return games.standing(self._sides[0]).state

    def play(self, square: Square) -> None:
        mover = self.state.turn
        games.move(self._sides[mover], Move("dig", square))
        self._tell(mover, 1 - mover)

    def _tell(self, *seats: int) -> None:
        for seat in seats:
            games.hear(self._sides[1 - seat], games.telling(self._sides[seat]))


def _play(kind: type[Dealt | Lazy], match: tuple[str, ...], number: int) -> list[list[float]]:
    """This game's values of each measure."""
    field, *levels = match
    table, rng, floods = kind(FIELDS["duel"][field], number), Rng(number, 1), []
    while not (state := table.state).over:
        view = state.view()
        table.play(bots.choose(levels[state.turn], view, rng).square)
        if (opened := (view.closed ^ table.state.view().closed).bit_count()) > 1:
            floods.append(opened)
    if state.winner is None:
        raise SystemExit(f"Game {number} was void.")
    return [[100 * (state.winner == 0)], [len(floods)], floods]


def _measure(kind: type[Dealt | Lazy], match: tuple[str, ...], count: int) -> list[str]:
    with results_of(partial(_play, kind, match), count, cores()) as results:
        by_measure = [
            [value for game in each for value in game] for each in zip(*results, strict=True)
        ]
    return [
        f"{fmean(each):.2f} ± {1.96 * stdev(each) / len(each) ** 0.5:.2f}" for each in by_measure
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="of each kind, on each field")
    count = parser.parse_args().games
    print("| Match | Mines |", " | ".join(MEASURES), "|\n|---|---|---|---|---|")
    for match in MATCHES:
        for kind in (Dealt, Lazy):
            cells = ["{}: {} against {}".format(*map(str.title, match)), kind.__name__]
            print("|", " | ".join(cells + _measure(kind, match, count)), "|", flush=True)


if __name__ == "__main__":
    main()
