"""The events of a move, each with its words for those who cannot see the field."""

from mineduel.grid import Grid, Square
from mineduel.messages import Message, say
from mineduel.playthrough import Playthrough
from mineduel.session.choices import choice_of
from mineduel.session.events import Event, Happening, HappeningType, Report, happening
from mineduel.session.present.cells import mines_left
from mineduel.session.present.headlines import headline
from mineduel.session.present.seats import Sitter, sitters
from mineduel.session.present.turns import found_in, turns_of
from mineduel.session.screen import ResultCard
from mineduel.storage.games import SavedGame


def events_of(game: SavedGame, played: Playthrough) -> list[Happening]:
    """What the last move did, and then whose turn it is if that has changed."""
    effects, turns = played.effects[-1], turns_of(played)
    mover = sitters(game, played.record)[effects.side]
    kind, speech = _described(played, mover)
    move = happening(kind, *speech, side=effects.side)
    move["run"], move["byRival"] = len(found_in(turns[-1])) if turns else 0, not mover.here
    turn: Happening = {**move, "type": "turn", "speech": [headline(game, played)]}
    return [{**move, "square": effects.square, "found": [*effects.found]}, *[turn] * effects.passed]


def ending(card: ResultCard, played: Playthrough) -> list[Event]:
    """The events of a game's end."""
    side = played.state.winner or 0
    return [happening(card["tone"], card["title"], *card["lines"], side=side), report(played)]


def report(played: Playthrough) -> Report:
    """What an embed tells its host of a game that is ready, or over."""
    state, choice = played.state, choice_of(played.record)
    kind = {part: value for part, value in choice.items() if part in ("game", "players", "field")}
    if not state.over:
        return {"type": "start", "detail": kind}
    result = {"winner": state.winner, "scores": state.scores, "seconds": state.elapsed / 1000}
    return {"type": "end", "detail": kind | result}


def place(grid: Grid, square: Square) -> dict[str, int]:
    """A square's row and column, counted from 1."""
    x, y = grid.xy(square)
    return {"row": y + 1, "column": x + 1}


def _described(played: Playthrough, mover: Sitter) -> tuple[HappeningType, list[Message]]:
    state, effects = played.state, played.effects[-1]
    at = place(state.grid, effects.square)
    by: dict[str, str | float | Message] = {**at, **mover._asdict()}
    if effects.ended == "blast":
        return "blast", [say("heard-blast", **by)]
    scores = say("heard-score", first=state.scores[0], second=state.scores[1])
    if effects.blasted:
        found = say("review-bomb-found", mines=len(effects.found))
        return "bomb", [say("heard-bomb", **by), found, scores]
    if effects.found:
        return "mine", [say("heard-mine", **by), scores]
    if state.layout and effects.opened == (effects.square,):
        return "safe", [say("heard-safe", number=state.layout.number_at(effects.square), **by)]
    if effects.opened:
        return "flood", [say("heard-flood", count=len(effects.opened), **by)]
    if effects.flagged is None:
        return "nothing", [say("heard-nothing")]
    flag = say("heard-flag" if effects.flagged else "heard-unflag", **at)
    return "flag", [flag, say("heard-left", count=mines_left(state))]
