"""Play a match between two levels or outside bots, or a round robin of more."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import combinations
from pathlib import Path

from mineduel.arena import Match, Outcome, Result, entrant_named, play_match
from mineduel.arena.outside import DEFAULT_TIMEOUT
from mineduel.arena.ratings import on_the_casts_scale
from mineduel.bots import LEVELS
from mineduel.cli.options import add_seed, seconds, whole_number
from mineduel.cli.progress import Progress
from mineduel.errors import BadInputError
from mineduel.fields import FIELDS, field_named

Pair = tuple[str, str]

_MOST_GAMES = 10_000_000
_MOST_JOBS = 256


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", help=f"{', '.join(LEVELS)}, or cmd:COMMAND for a program like `bot`")
    add("b", metavar="B", help="likewise")
    add("more", metavar="C", nargs="*", default=[], help="more players make a round robin")
    fields = f"{', '.join(FIELDS['duel'])}; default: %(default)s"
    add("--field", default="medium", metavar="F", help=fields)
    games = "for each pair: an even number, two to a deal; default: %(default)s"
    add("--games", type=whole_number(2, _MOST_GAMES), default=1000, metavar="N", help=games)
    add_seed(parser)
    add("--jobs", type=whole_number(1, _MOST_JOBS), metavar="N", help="default: one for each core")
    limit = "seconds for each answer of an outside bot; default: %(default)g"
    add("--timeout", type=seconds, default=DEFAULT_TIMEOUT, metavar="S", help=limit)
    add("--bombs", action="store_true", help="give each side a bomb")
    add("--save", type=Path, metavar="FILE", help="write each game's record, a line each")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: Namespace) -> None:
    names, field = [args.a, args.b, *args.more], field_named("duel", args.field)
    entrants = {name: entrant_named(name, args.timeout) for name in names}
    if args.more and len(entrants) < len(names):
        raise BadInputError("a round robin rates its players by name, so each may come only once")
    matches = {
        (a, b): Match(entrants[a], entrants[b], field, args.games, args.seed, args.bombs)
        for a, b in combinations(names, 2)
    }
    for match in matches.values():
        match.check()  # before a file is written over
    with ExitStack() as files:
        saved = args.save and files.enter_context(args.save.open("w", encoding="utf-8"))
        keep = partial(print, file=saved, flush=True) if saved else len
        results = {pair: _played(pair, match, args.jobs, keep) for pair, match in matches.items()}
    print(_round_robin(args, results) if args.more else _match(args, *results.popitem()))


def _played(pair: Pair, match: Match, jobs: int | None, keep: Callable[[str], object]) -> Result:
    progress = Progress(pair, match.games)

    def report(outcome: Outcome) -> None:
        keep(outcome.record)
        progress.report(outcome)

    try:
        return play_match(match, jobs, report)
    finally:
        progress.clear()


def _match(args: Namespace, pair: Pair, result: Result) -> str:
    return json.dumps(_facts(args, pair, result)) if args.json else _as_text(args, pair, result)


def _round_robin(args: Namespace, results: dict[Pair, Result]) -> str:
    wins = {pair: result.wins for pair, result in results.items()}
    wins |= {(b, a): result.games - result.wins for (a, b), result in results.items()}
    ratings = on_the_casts_scale(wins)
    if args.json:
        matches = [_facts(args, pair, result) for pair, result in results.items()]
        return json.dumps({"matches": matches, "ratings": ratings})
    table = [f"{ratings[name]:5} {name}" for name in sorted(ratings, key=lambda n: -ratings[n])]
    if not ratings.keys() & set(LEVELS):
        table.append("with no level among the players, only the differences mean anything")
    reports = [_as_text(args, pair, result) for pair, result in results.items()]
    return "\n\n".join([*reports, "\n".join(["ratings", *table])])


def _facts(args: Namespace, pair: Pair, result: Result) -> dict[str, object]:
    asked = {"a": pair[0], "b": pair[1], "field": args.field, "seed": args.seed}
    shown = ("games", "wins", "first_wins", "interval", "forfeits")
    return asked | {key: getattr(result, key) for key in shown}


def _as_text(args: Namespace, pair: Pair, result: Result) -> str:
    (a, b), games, wins, first_wins = pair, result.games, result.wins, result.first_wins
    interval = "95% interval {:.1%} to {:.1%}".format(*result.interval)
    lines = [
        f"{a} against {b}, {args.field} field{' with bombs' * args.bombs}, seed {args.seed}",
        f"{a} won {wins} of {games}: {wins / games:.1%} ({interval})",
        f"the first mover won {first_wins}: {first_wins / games:.1%}",
    ]
    for name, forfeits in zip(pair, result.forfeits, strict=True):
        if forfeits:
            lines.append(f"{name} forfeited {forfeits}")
    return "\n".join(lines)
