"""Play a match between two levels or outside bots."""

import json
from argparse import ArgumentParser, Namespace

from mineduel.arena import Match, Result, entrant_named, play_match
from mineduel.arena.outside import DEFAULT_TIMEOUT
from mineduel.bots import LEVELS
from mineduel.cli.options import add_seed, seconds, whole_number
from mineduel.cli.progress import Progress
from mineduel.fields import FIELDS, field_named

_MOST_GAMES = 10_000_000
_MOST_JOBS = 256


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", help=f"{', '.join(LEVELS)}, or cmd:COMMAND for a program like `bot`")
    add("b", metavar="B", help="likewise")
    fields = f"{', '.join(FIELDS['duel'])}; default: %(default)s"
    add("--field", default="medium", metavar="F", help=fields)
    games = "an even number, two to a deal; default: %(default)s"
    add("--games", type=whole_number(2, _MOST_GAMES), default=1000, metavar="N", help=games)
    add_seed(parser)
    add("--jobs", type=whole_number(1, _MOST_JOBS), metavar="N", help="default: one for each core")
    limit = "seconds for each answer of an outside bot; default: %(default)g"
    add("--timeout", type=seconds, default=DEFAULT_TIMEOUT, metavar="S", help=limit)
    add("--json", action="store_true", help="print the result as JSON")


def run(args: Namespace) -> None:
    a, b = (entrant_named(name, args.timeout) for name in (args.a, args.b))
    match = Match(a, b, field_named("duel", args.field), args.games, args.seed)
    progress = Progress((args.a, args.b), match.games)
    try:
        result = play_match(match, args.jobs, progress.report)
    finally:
        progress.clear()
    print(_as_json(args, result) if args.json else _as_text(args, result))


def _as_json(args: Namespace, result: Result) -> str:
    asked = {key: getattr(args, key) for key in ("a", "b", "field", "seed")}
    shown = ("games", "wins", "first_wins", "interval", "forfeits")
    return json.dumps(asked | {key: getattr(result, key) for key in shown})


def _as_text(args: Namespace, result: Result) -> str:
    games, wins, first_wins = result.games, result.wins, result.first_wins
    interval = "95% interval {:.1%} to {:.1%}".format(*result.interval)
    lines = [
        f"{args.a} against {args.b}, {args.field} field, seed {args.seed}",
        f"{args.a} won {wins} of {games}: {wins / games:.1%} ({interval})",
        f"the first mover won {first_wins}: {first_wins / games:.1%}",
    ]
    for name, forfeits in zip((args.a, args.b), result.forfeits, strict=True):
        if forfeits:
            lines.append(f"{name} forfeited {forfeits}")
    return "\n".join(lines)
