"""Measure a game of Classic for one, from a replay file, a record or a link."""

import json
import os
from argparse import ArgumentParser, Namespace
from typing import TypedDict

from mineduel.cli.reading import content_of
from mineduel.errors import BadInputError
from mineduel.formats.boards import read_one
from mineduel.formats.boards.ours import is_ours
from mineduel.formats.links import Link
from mineduel.playthrough import Playthrough, played_through
from mineduel.referee.measures import bbbv, openings


class Figures(TypedDict):
    """The JSON that is printed."""

    cols: int
    rows: int
    mines: list[tuple[int, int]]
    won: bool
    ms: int
    bbbv: int
    bbbv_solved: int
    openings: int
    clicks: int
    record: str


def configure(parser: ArgumentParser) -> None:
    about = "an AVF, EVF or RMV file, a record or a replay link, or - for standard input"
    parser.add_argument("file", metavar="FILE", help=about)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: Namespace) -> None:
    played = _game_in(args.file)
    figures = _figures(played)
    print(json.dumps(figures) if args.json else _text(played, figures))


def _game_in(given: str) -> Playthrough:
    # Unlike Path's, this test does not fail on a link that is too long to be a file's name.
    is_text = is_ours(given) and not os.path.exists(given)  # noqa: PTH110
    found = read_one(given.encode(errors="replace") if is_text else content_of(given))
    if not isinstance(found, Link) or found.kind != "replay":
        raise BadInputError("This holds no game that was played: give a replay or a record.")
    if not (setup := found.record.setup).solo:
        game = "a duel" if setup.game == "duel" else "Classic for two"
        raise BadInputError(f"This game is {game}, and only Classic for one is measured.")
    return played_through(found.record)


def _figures(played: Playthrough) -> Figures:
    record, state, _ = played
    if not (layout := state.layout):
        raise BadInputError("This game has no mines yet: they are laid at the first dig.")
    return {
        "cols": state.grid.cols,
        "rows": state.grid.rows,
        "mines": [state.grid.xy(mine) for mine in state.grid.members(layout.mines)],
        "won": state.ended == "cleared",
        "ms": state.elapsed,
        "bbbv": bbbv(layout),
        "bbbv_solved": played.bbbv_solved,
        "openings": openings(layout),
        "clicks": record.clicks,
        "record": played.text(),
    }


def _text(played: Playthrough, figures: Figures) -> str:
    result = "Won" if figures["won"] else "Lost" if played.state.over else "Unfinished"
    return (
        "{cols}x{rows}, mines: {0}, 3BV: {bbbv}, openings: {openings}\n"
        "{1} after {2:.3f} s\n"
        "3BV cleared: {bbbv_solved}, clicks: {clicks}"
    ).format(len(figures["mines"]), result, figures["ms"] / 1000, **figures)
