"""One game as one side knows it. No mine exists until a draw settles the square that was played."""

import re
from typing import Annotated, Literal, TypedDict

from mineduel.distance.chance import CHAIN_LENGTH, Dice, chain, earlier
from mineduel.distance.draw import Layouts, is_sure_mine
from mineduel.errors import IllegalMoveError, MineDuelError, TooComplexError
from mineduel.fields import Field
from mineduel.formats.record import Record
from mineduel.messages import say
from mineduel.playthrough import Playthrough, played_through, read_playthrough
from mineduel.referee import Move, Setup
from mineduel.referee.layout import deal_duel, layout_of

Quit = Literal["", "resigned", "left", "void", "claimed"]

_DRAW_VERSION = 1
_THROWN = 1000
"""A move is told as its square, with this added for a bomb."""


class FaultError(MineDuelError):
    """A message that no honest rival would send."""


class Telling(TypedDict):
    """All that a side has to say of a game. Any later one holds every earlier one."""

    number: int
    end: str
    shown: int
    link: str
    """The link with index `shown`."""
    moves: list[int]
    quit: Quit


class Game(TypedDict):
    """The functions below change it in place."""

    id: str
    number: int
    field: list[int]
    seat: int
    secret: str
    shown: int
    """The index of this side's latest revealed link."""
    rivalEnd: str
    draws: int
    record: str
    """Blank until the first draw. Its layout is the last one drawn, which fits all that is open
    and says nothing of the next draw. When the game ends, it places the unfound mines."""
    pending: int | None
    """This side's move, until the rival answers it."""
    quits: list[Quit]
    bombs: Annotated[bool, False]


def new_game(match_id: str, number: int, field: Field, seat: int, secret: str, bombs: bool) -> Game:
    """A game with a fresh chain, and no rival yet."""
    return {
        "id": f"{match_id}/{number}",
        "number": number,
        "field": list(field),
        "seat": seat,
        "secret": secret,
        "shown": 0,
        "rivalEnd": "",
        "draws": 0,
        "record": "",
        "pending": None,
        "quits": ["", ""],
        "bombs": bombs,
    }


def standing(game: Game) -> Playthrough | None:
    """The game so far, once it has begun."""
    if not game["record"]:
        return None
    played = read_playthrough(game["record"])
    marks = _marks(game["quits"])
    return (
        played_through(played.record.marked(*marks)) if marks and not played.state.over else played
    )


def is_over(game: Game) -> bool:
    """Whether it was won, or a side has quit."""
    return any(game["quits"]) or bool(
        game["record"] and read_playthrough(game["record"]).state.over
    )


def telling(game: Game) -> Telling:
    """What to send."""
    links = chain(game["secret"])
    return {
        "number": game["number"],
        "end": links[0],
        "shown": game["shown"],
        "link": links[game["shown"]],
        "moves": _own_moves(game),
        "quit": game["quits"][game["seat"]],
    }


def may_move(game: Game) -> bool:
    """Whether it is this side's turn, with no move of its own unanswered."""
    played = standing(game)
    mine = played and not played.state.over and played.state.turn == game["seat"]
    return bool(mine) and game["pending"] is None


def rival_owes(game: Game) -> bool:
    """Whether the game waits for the rival's move or answer."""
    return bool(game["record"]) and not is_over(game) and not may_move(game)


def pending_move(game: Game) -> Move | None:
    """This side's, until the rival answers it."""
    return None if game["pending"] is None else _read(game["pending"])


def move(game: Game, made: Move) -> None:
    """This side's move. A sure mine shows at once, and any other move waits for the rival."""
    if not may_move(game):
        raise IllegalMoveError(say("refused-not-now"))
    try:
        if not _took_sure_mine(game, made):
            game["pending"], game["shown"] = _written(made), game["draws"] + 1
    except TooComplexError:
        give_up(game, "void")


def give_up(game: Game, how: Quit) -> None:
    """End it from this side."""
    if not is_over(game):
        game["quits"][game["seat"]] = how


def hear(game: Game, told: Telling) -> None:
    """Take in the rival's telling. After a FaultError, this copy of the game must be dropped."""
    _check_chain(game, told)
    own = _own_moves(game)
    if any(ours != theirs for ours, theirs in zip(own, told["moves"], strict=False)):
        raise FaultError(say("fault-moves-changed"))
    if told["shown"] > game["shown"] + 1 or (len(told["moves"]) > len(own) and not game["shown"]):
        raise FaultError(say("fault-link"))
    quitting = any(game["quits"]) or bool(told["quit"])
    game["rivalEnd"], game["shown"] = told["end"], max(game["shown"], 1)
    try:
        if not game["record"] and told["shown"]:
            _begin(game, told)
        _follow(game, told, quitting)
    except TooComplexError:
        give_up(game, "void")
    if told["quit"]:
        game["quits"][1 - game["seat"]] = game["quits"][1 - game["seat"]] or told["quit"]


def _marks(quits: list[Quit]) -> list[str]:
    """Endings may have crossed. Those that name a loser outrank the rest."""
    lost = {1 - side: "late" for side, how in enumerate(quits) if how == "claimed"}
    lost |= {side: how for side, how in enumerate(quits) if how == "resigned"}
    return [f"{how}{side}" for side, how in (lost or dict(enumerate(quits))).items() if how]


def _check_chain(game: Game, told: Telling) -> None:
    sound = all(re.fullmatch("[0-9a-f]{64}", told[part]) for part in ("end", "link"))
    if (
        not sound
        or told["shown"] > CHAIN_LENGTH
        or told["end"] != (game["rivalEnd"] or told["end"])
    ):
        raise FaultError(say("fault-link"))
    if earlier(told["link"], told["shown"]) != told["end"]:
        raise FaultError(say("fault-link"))


def _follow(game: Game, told: Telling, quitting: bool) -> None:
    """Settle this side's pending move, and then take the rival's."""
    new = told["moves"][len(_settled_moves(game)) :]
    for index, made in enumerate(map(_read, new)):
        if game["pending"] is not None:
            _settle(game, made, told)
            continue
        played = read_playthrough(game["record"]) if game["record"] else None
        if not played or played.state.turn == game["seat"]:
            raise FaultError(say("fault-out-of-turn"))
        try:
            if _took_sure_mine(game, made):
                continue
        except IllegalMoveError:
            raise FaultError(say("fault-square")) from None
        if index + 1 < len(new):  # nobody can know yet how this one turns out
            raise FaultError(say("fault-out-of-turn"))
        if quitting:
            return
        _settle(game, made, told)
    if told["shown"] > game["draws"]:  # a link with no move would let this side peek
        raise FaultError(say("fault-link"))


def _begin(game: Game, told: Telling) -> None:
    field = Field(*game["field"])
    layout, start = deal_duel(field, _dice(game, told, []))
    setup = Setup("duel", 2, field, first=game["number"] % 2, mines=layout.mines, start=start)
    setup = setup._replace(bombs=game["bombs"])
    game["record"], game["draws"] = played_through(Record(setup)).text(), 1


def _took_sure_mine(game: Game, made: Move) -> bool:
    played = read_playthrough(game["record"])
    after = played.after(made)  # the referee says whether it may be played at all
    view, fitting = played.state.view(), played.record.setup.mines or 0
    sure = made.kind == "dig" and is_sure_mine(view, made.square, fitting)
    if sure:
        game["record"] = after.text()
    return sure


def _settle(game: Game, made: Move, told: Telling) -> None:
    """Make the move in a fresh layout."""
    if told["shown"] <= game["draws"]:
        raise FaultError(say("fault-link"))
    record, state, effects = read_playthrough(game["record"])
    mines = Layouts(state.view()).draw(_dice(game, told, [*_settled_moves(game), _written(made)]))
    setup = record.setup._replace(mines=mines)
    state = state._replace(setup=setup, layout=layout_of(state.grid, mines))
    after = Playthrough(record._replace(setup=setup), state, effects).after(made)
    game["record"], game["pending"] = after.text(), None
    game["draws"] += 1
    game["shown"] = max(game["shown"], game["draws"])


def _dice(game: Game, told: Telling, moves: list[int]) -> Dice:
    """Nothing goes in that a side could vary until it liked the result."""
    index, links = game["draws"] + 1, chain(game["secret"])
    sides = [(links[0], links[index]), (told["end"], earlier(told["link"], told["shown"] - index))]
    (host_end, host_link), (guest_end, guest_link) = sides[:: -1 if game["seat"] else 1]
    field, played = "x".join(map(str, game["field"])), ",".join(map(str, moves))
    field += "+bombs" * game["bombs"]
    ends, links = [host_end, guest_end], [host_link, guest_link]
    return Dice("mineduel", _DRAW_VERSION, game["id"], field, *ends, played, *links)


def _written(made: Move) -> int:
    return made.square + _THROWN * (made.kind == "bomb")


def _read(told: int) -> Move:
    return Move("bomb", told - _THROWN) if told >= _THROWN else Move("dig", told)


def _settled_moves(game: Game) -> list[int]:
    moves = read_playthrough(game["record"]).record.moves if game["record"] else ()
    return [_written(each) for each in moves]


def _own_moves(game: Game) -> list[int]:
    return _settled_moves(game) + ([] if game["pending"] is None else [game["pending"]])
