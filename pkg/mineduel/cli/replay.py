"""Say where the time went in a game of Classic, from a replay file, a record or a link."""

import json
import os
from argparse import ArgumentParser, Namespace
from math import ceil
from typing import TypedDict

from mineduel.cli.reading import content_of
from mineduel.errors import BadInputError
from mineduel.formats.boards import read_one
from mineduel.formats.boards.ours import is_ours
from mineduel.formats.links import Link
from mineduel.grid import Grid
from mineduel.locales import english
from mineduel.messages import say
from mineduel.playthrough import Playthrough, played_through
from mineduel.referee.measures import bbbv, openings
from mineduel.session.review.speed import Speed, Stall, report

_SHADES, _HEIGHTS = " .:+*#", "_.-=^"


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
    if played.state.elapsed and not args.json:
        print(f"\n{_coaching(report(figures['record']), played.state.grid)}")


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


def _coaching(speed: Speed, grid: Grid) -> str:
    def stall(each: Stall) -> str:
        at = "" if each["square"] is None else f" The square is {grid.name(each['square'])}."
        return f"{english(each['title'])}: {english(*each['text'])}{at}"

    shades = "".join(_SHADES[ceil(share * (len(_SHADES) - 1))] for share in speed["heat"])
    parts = {
        english(say("speed-parts")): [
            f"{english(part['time']):>9}  {english(part['name'])}" for part in speed["parts"]
        ],
        english(say("speed-stalls")): [*map(stall, speed["stalls"])],
        english(say("speed-map")): [
            f"|{shades[first : first + grid.cols]}|" for first in range(0, grid.size, grid.cols)
        ],
        english(speed["fastest"]): [
            "".join(_HEIGHTS[round(share * (len(_HEIGHTS) - 1))] for share in speed["pace"])
        ],
        english(say("speed-clicks")): [
            f"{count['value']:9}  {english(count['name'])}" for count in speed["clicks"]
        ],
    }
    sections = ("\n".join([title, *lines]) for title, lines in parts.items())
    return "\n\n".join([english(speed["verdict"]), *sections])
