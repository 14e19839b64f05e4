"""Our ZiNi beside ms_toollib's, on dealt boards."""

from argparse import ArgumentParser
from statistics import fmean

import ms_toollib

from mineduel.coach.speed.zini import zini
from mineduel.fields import FIELDS
from mineduel.referee.layout import Layout, deal_classic
from mineduel.rng import Rng


def theirs(layout: Layout) -> int:
    grid = layout.grid
    numbers, mines = grid.values(layout.numbers), grid.values(layout.mines)
    cells = [-1 if mine else number for mine, number in zip(mines, numbers, strict=False)]
    return ms_toollib.cal_zini(
        [cells[at : at + grid.cols] for at in range(0, grid.size, grid.cols)]
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=300, help="for each field")
    boards = parser.parse_args().boards
    print("| Field | Our mean | ms_toollib's | Equal | Most apart |\n|---|---|---|---|---|")
    for name, field in FIELDS["classic"].items():
        layouts = [deal_classic(field, 0, Rng(seed)) for seed in range(boards)]
        own, other = [*map(zini, layouts)], [*map(theirs, layouts)]
        gaps = [abs(a - b) for a, b in zip(own, other, strict=True)]
        means = f"{fmean(own):.1f} | {fmean(other):.1f}"
        print(f"| {name.title()} | {means} | {gaps.count(0) / boards:.0%} | {max(gaps)} |")


if __name__ == "__main__":
    main()
