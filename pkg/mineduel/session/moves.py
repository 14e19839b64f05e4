"""Operations that play the game on the table."""

from functools import lru_cache
from typing import Literal

from mineduel import bots
from mineduel.errors import IllegalMoveError, TooDenseError
from mineduel.formats.position import write_position
from mineduel.formats.record import ASSISTED, MAX_WAIT, NO_GUESS
from mineduel.grid import Square, only
from mineduel.messages import say
from mineduel.referee import Move, no_guess
from mineduel.referee.classic import unflagged_beside
from mineduel.referee.daily import rival_rng
from mineduel.referee.state import MoveKind
from mineduel.rng import Rng
from mineduel.session import commentary, table
from mineduel.session.context import Session
from mineduel.session.ending import result_card
from mineduel.session.events import Offer, call
from mineduel.session.playthrough import Playthrough, played_through

Gesture = Literal["tap", "dig", "flag", "chord"]

_WORK_A_CALL = 50_000

# A lost search only starts again, and finds the same layout.
_search = lru_cache(maxsize=1)(no_guess.Search)


def is_live(session: Session) -> bool:
    """Whether the game is in view and going on."""
    return not (session.game["outcome"] or session.game["paused"] or session.looking_away)


def takes_moves(session: Session) -> bool:
    """Whether a person may move now."""
    return is_live(session) and not (session.played.computer_to_move or session.tab["search"])


def allows_help(session: Session) -> bool:
    """Whether this game may have hints and chances."""
    record = session.played.record
    agreed = record.setup.players == 1 or session.settings["helpForTwo"]
    return agreed and not record.unaided and session.parameter("hints") != "off"


def move(session: Session, gesture: Gesture, square: int) -> None:
    """A person's gesture on a square."""
    if session.overtaken:
        return  # it was aimed at a position that no longer stands
    if not takes_moves(session):
        raise IllegalMoveError(say("refused-not-now"))
    before, kind = session.played, _meaning(session, gesture, square)
    queries = session.game["queries"]
    if kind == "flag" and square in queries and not only(square) & before.state.opened:
        session.tab["game"] = {**session.game, "queries": [q for q in queries if q != square]}
        table.keep(session)
        return
    after = _after(session, kind, square)
    if kind == "flag" and session.settings["questionMarks"] and only(square) & before.state.flags:
        session.tab["game"] = {**session.game, "queries": [*queries, square]}
    if NO_GUESS in before.record.marks and after.state.layout and not before.state.layout:
        session.tab["search"] = {"square": square, "spent": 0}
        search(session)
    else:
        _accept(session, after)


def search(session: Session) -> None:
    """Look a little longer for a layout that needs no guess."""
    if not (waiting := session.tab["search"]):
        return
    square, setup = waiting["square"], session.played.record.setup
    record = _after(session, "dig", square).record
    seeker = _search(setup.field, square, setup.seed)
    session.tab["search"] = None
    try:
        mines = seeker.advance(_WORK_A_CALL)
    except TooDenseError as error:
        offer: Offer = {"label": say("ordinary-board"), "call": call("dig_anyway", square=square)}
        session.tell("game", error.message, offer=offer)
        return
    if mines is None:
        session.tab["search"] = {"square": square, "spent": seeker.work / no_guess.MOST_WORK}
    else:
        _accept(session, played_through(record._replace(setup=setup._replace(seed=0, mines=mines))))


def stop_search(session: Session) -> None:
    """Take the first dig back."""
    session.tab["search"] = None


def dig_anyway(session: Session, square: int) -> None:
    """Make the first dig on an ordinary board, where a no-guess one could not be found."""
    if takes_moves(session) and not session.played.state.layout:
        record, state = _after(session, "dig", square)
        _accept(session, Playthrough(record._replace(marks=record.marks - {NO_GUESS}), state))


def computer(session: Session) -> None:
    """The computer's next move. Its seed has nothing to do with the deal's."""
    record, state = session.played
    if is_live(session) and session.played.computer_to_move and record.level:
        rng = Rng(session.seed) if record.day is None else rival_rng(record.day, len(record.moves))
        _accept(session, _after(session, "dig", bots.choose(record.level, state.view(), rng)))


def reach(session: Session, square: int) -> list[int]:
    """What to show as pressed while this square is held: on a number, what a chord would dig."""
    state = session.played.state
    chords = square < state.grid.size and state.setup.solo and only(square) & state.opened
    return state.grid.members(unflagged_beside(state, square)) if chords else [square]


def switch_tool(session: Session) -> None:
    """Switch between taps that dig and taps that flag. Each game begins on Dig."""
    if session.played.record.setup.game == "classic" and not session.game["outcome"]:
        session.tab["game"] = {**session.game, "flagging": not session.game["flagging"]}
        table.keep(session)


def pause(session: Session, paused: bool) -> None:
    """Stop the clock and the computer, and hide the field; or go on."""
    if session.played.state.started and not session.game["outcome"]:
        session.tab["game"] = {**session.game, "paused": paused}
        table.keep(session)


def take_help(session: Session, position: str) -> None:
    """Mark the game as assisted. The page shows advice on this position only if that succeeds."""
    record, state = session.played
    if session.looking_away:
        return
    if not allows_help(session):
        raise IllegalMoveError(say("refused-no-help"))
    if not state.layout:
        raise IllegalMoveError(say("first-dig-safe"))
    if not takes_moves(session) or position != write_position(state.view()):
        raise IllegalMoveError(say("refused-not-now"))
    if ASSISTED not in record.marks:
        table.advance(session, Playthrough(record.marked(ASSISTED), state))


def _meaning(session: Session, gesture: Gesture, square: Square) -> MoveKind:
    state = session.played.state
    if gesture != "tap":
        return gesture
    if state.setup.solo and square < state.grid.size and only(square) & state.opened:
        return "chord"
    return "flag" if session.game["flagging"] else "dig"


def _after(session: Session, kind: MoveKind, square: Square) -> Playthrough:
    played = session.played
    wait = session.game["clock"] - played.state.elapsed if played.state.started else 0
    return played.after(Move(kind, square, min(max(wait, 0), MAX_WAIT)))


def _accept(session: Session, after: Playthrough) -> None:
    before = session.played
    table.advance(session, after)
    session.events += commentary.events_of(session, session.game, before, after)
    if card := result_card(session, session.game):
        session.events += commentary.ending(card, after)
