"""The events of a move, each with its words for those who cannot see the field."""

from mineduel.grid import Square, only
from mineduel.messages import Message, say
from mineduel.referee import State
from mineduel.session import tips
from mineduel.session.cells import mines_left
from mineduel.session.choices import choice_of
from mineduel.session.context import Session
from mineduel.session.ending import ResultCard
from mineduel.session.events import Event, Happening, Report
from mineduel.session.headlines import headline
from mineduel.session.playthrough import Playthrough
from mineduel.session.saved import SavedGame
from mineduel.session.seats import Sitter, sitters
from mineduel.session.turns import turns_of


def events_of(
    session: Session, game: SavedGame, before: Playthrough, after: Playthrough
) -> list[Event]:
    """What one move did."""
    record, state = after
    side = before.state.turn
    mover = sitters(game, record)[side]
    move: Happening = {
        "type": "nothing",
        "speech": [say("heard-nothing")],
        "square": record.moves[-1].square,
        "side": side,
        "run": len(turns[-1].mines) if (turns := turns_of(after)) else 0,
        "byRival": not mover.here,
    }
    move = _described(move, before.state, state, mover, record.moves[-1].square)
    tips.explain(session, record.setup.game, move)
    if state.turn == side or state.over:
        return [move]
    return [move, {**move, "type": "turn", "speech": [headline(game, after)], "square": None}]


def ending(card: ResultCard, played: Playthrough) -> list[Event]:
    """The events of a game's end."""
    result: Happening = {
        "type": card["tone"],
        "speech": [card["title"], *card["lines"]],
        "square": None,
        "side": played.state.winner or 0,
        "run": 0,
        "byRival": False,
    }
    return [result, report(played)]


def report(played: Playthrough) -> Report:
    """What an embed tells its host of a game that is ready, or over."""
    state, choice = played.state, choice_of(played.record)
    kind: dict[str, object] = {
        "game": choice["game"],
        "players": choice["players"],
        "field": choice["field"],
    }
    if not state.over:
        return {"type": "start", "detail": kind}
    result = {"winner": state.winner, "scores": state.scores, "seconds": state.elapsed / 1000}
    return {"type": "end", "detail": kind | result}


def place(state: State, square: Square) -> dict[str, int]:
    """A square's row and column, counted from 1."""
    x, y = state.grid.xy(square)
    return {"row": y + 1, "column": x + 1}


def _described(
    move: Happening, before: State, after: State, mover: Sitter, square: Square
) -> Happening:
    at = place(after, square)
    by: dict[str, str | float | Message] = {**at, **mover._asdict()}
    opened = (after.opened ^ before.opened).bit_count()
    if after.hit:
        return {**move, "type": "blast", "speech": [say("heard-blast", **by)]}
    if after.found != before.found:
        scores = say("heard-score", first=after.scores[0], second=after.scores[1])
        return {**move, "type": "mine", "speech": [say("heard-mine", **by), scores]}
    if opened == 1 and not only(square) & before.opened:
        number = int(after.view().cells[square])
        return {**move, "type": "safe", "speech": [say("heard-safe", number=number, **by)]}
    if opened:
        return {**move, "type": "flood", "speech": [say("heard-flood", count=opened, **by)]}
    if after.flags != before.flags:
        flag = say("heard-flag" if after.flags > before.flags else "heard-unflag", **at)
        return {
            **move,
            "type": "flag",
            "speech": [flag, say("heard-left", count=mines_left(after))],
        }
    return move
