"""What a device remembers between games: who moves first, and the best times.

The page stores the profile without looking inside. Keys that this version does not know are kept.
"""

from mineduel.api.request import Json, Request
from mineduel.api.table import Table, read_table
from mineduel.errors import BadInputError
from mineduel.fields import name_of
from mineduel.referee import Setup


class DamagedProfileError(BadInputError):
    """A profile that cannot be used. The page sets it aside and asks again without it."""


def read_profile(request: Request) -> Json:
    """The request's profile, checked and with every part present."""
    try:
        return _checked(request.part("profile"))
    except BadInputError as error:
        raise DamagedProfileError(f"the saved profile is damaged: {error}") from error


def first_mover(request: Request, setup: Setup) -> int:
    """The side whose turn it is to start a game of this mode."""
    return 0 if setup.solo else int(read_profile(request)["first"].get(_mode(setup), 0))


def standing(request: Request) -> Json:
    """The best time on a game's field."""
    return {"best": _best(read_profile(request), read_table(request.text("record")))}


def settle(request: Request) -> Json:
    """The profile, brought up to date with a game that was at the stage `since` last time."""
    table, profile = read_table(request.text("record")), read_profile(request)
    setup, state = table.record.setup, table.state
    if request.text("since") == "fresh" and table.stage != "fresh" and not setup.solo:
        profile["first"][_mode(setup)] = 1 - setup.first

    best = _best(profile, table)
    is_best = setup.solo and state.winner == 0 and (best is None or state.elapsed < best)
    if is_best:
        best = profile["best"][_board(table)] = state.elapsed
    return {"profile": profile, "best": best, "newBest": is_best}


def merge(request: Request) -> Json:
    """The profile with an imported one folded in. Doing it twice changes nothing more."""
    ours, theirs = read_profile(request), _checked(request.part("other"))
    best = theirs["best"] | {
        board: min(ms, theirs["best"].get(board, ms)) for board, ms in ours["best"].items()
    }
    return {"profile": theirs | ours | {"first": ours["first"] | theirs["first"], "best": best}}


def _checked(profile: Request) -> Json:
    first, best = profile.part("first"), profile.part("best")
    return profile.values | {
        "first": {mode: first.whole(mode, 0, 1) for mode in first.values},
        "best": {board: best.whole(board) for board in best.values},
    }


def _mode(setup: Setup) -> str:
    return f"{setup.game}-{setup.players}"


def _board(table: Table) -> str:
    return name_of(table.record.setup.game, table.record.setup.field)


def _best(profile: Json, table: Table) -> int | None:
    return profile["best"].get(_board(table)) if table.record.setup.solo else None
