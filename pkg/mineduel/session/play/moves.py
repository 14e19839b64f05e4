"""Operations that play a game on this device."""

from functools import lru_cache

from mineduel import bots
from mineduel.errors import IllegalMoveError, TooDenseError
from mineduel.formats.position import write_position
from mineduel.formats.record import ASSISTED, MAX_WAIT, NO_GUESS
from mineduel.grid import Square, only
from mineduel.messages import say
from mineduel.moves import MoveKind
from mineduel.playthrough import Playthrough, played_through, read_playthrough
from mineduel.referee import Move, no_guess
from mineduel.referee.daily import rival_rng
from mineduel.rng import Rng
from mineduel.session import table
from mineduel.session.activity import Play
from mineduel.session.choices import mode_of
from mineduel.session.events import Gesture, notice, offer
from mineduel.session.present import aiming, commentary, rival, tips
from mineduel.session.present.ending import result_card
from mineduel.session.request import Request
from mineduel.storage import counting, ladder, series
from mineduel.storage.kinds import SERIES
from mineduel.storage.shelf import Shelf

_WORK_A_CALL = 50_000

# A lost search only starts again, and finds the same layout.
_search = lru_cache(maxsize=1)(no_guess.Search)


def played_in(play: Play) -> Playthrough:
    """The game as it stands."""
    return read_playthrough(play["game"]["record"])


def is_live(play: Play) -> bool:
    """Whether the game is going on."""
    return not (play["game"]["outcome"] or play["game"]["paused"])


def takes_moves(play: Play) -> bool:
    """Whether a person may move now."""
    return is_live(play) and not (played_in(play).computer_to_move or play["search"])


def allows_help(request: Request, played: Playthrough) -> bool:
    """Whether this game may have hints and chances."""
    agreed = played.record.setup.players == 1 or request.settings["helpForTwo"]
    return agreed and not played.record.unaided and request.host.has_hints


def move(request: Request, play: Play, gesture: Gesture, square: int) -> None:
    """A person's gesture on a square."""
    if request.overtaken:
        return  # it was aimed at a position that no longer stands
    if not takes_moves(play):
        raise IllegalMoveError(say("refused-not-now"))
    before, queries = played_in(play), play["game"]["queries"]
    kind = meaning(play, gesture, square)
    if kind == "bomb" and not aiming.throws(play, before.state.view(), square):
        return
    # What was said of the game as it came to the table is stale now. The way back is not.
    play["notices"] = [each for each in play["notices"] if each["topic"] == "previous"]
    if kind == "flag" and square in queries and not only(square) & before.state.opened:
        play["game"] = {**play["game"], "queries": [q for q in queries if q != square]}
        table.keep(request.shelf, play)
        return
    after = _after(play, kind, square)
    if after.effects[-1].flagged is False and request.settings["questionMarks"]:
        play["game"] = {**play["game"], "queries": [*queries, square]}
    if NO_GUESS in before.record.marks and after.state.layout and not before.state.layout:
        play["search"] = {"square": square, "spent": 0}
        search(request, play)
    else:
        _accept(request, play, after)


def search(request: Request, play: Play) -> None:
    """Look a little longer for a layout that needs no guess."""
    if not (waiting := play["search"]):
        return
    square, play["search"] = waiting["square"], None
    record = _after(play, "dig", square).record
    seeker = _search(record.setup.field, square, record.setup.seed)
    try:
        mines = seeker.advance(_WORK_A_CALL)
    except TooDenseError as error:
        anyway = offer(say("ordinary-board"), "dig_anyway", square=square)
        play["notices"] = [notice("game", error.message, offer=anyway)]
        return
    if mines is None:
        play["search"] = {"square": square, "spent": seeker.work / no_guess.MOST_WORK}
    else:
        setup = record.setup._replace(seed=0, mines=mines)
        _accept(request, play, played_through(record._replace(setup=setup)))


def stop_search(play: Play) -> None:
    """Take the first dig back."""
    play["search"] = None


def dig_anyway(request: Request, play: Play, square: int) -> None:
    """Make the first dig on an ordinary board, where a no-guess one could not be found."""
    if takes_moves(play) and not played_in(play).state.layout:
        after, play["notices"] = _after(play, "dig", square), []
        record = after.record._replace(marks=after.record.marks - {NO_GUESS})
        _accept(request, play, after._replace(record=record))


def computer(request: Request, play: Play) -> None:
    """The computer's next move. Its seed has nothing to do with the deal's."""
    record, state, _ = played = played_in(play)
    if is_live(play) and played.computer_to_move and record.level:
        rng = Rng(request.seed) if record.day is None else rival_rng(record.day, len(record.moves))
        kind, square, _ = bots.choose(record.level, state.view(), rng, state.last)
        _accept(request, play, _after(play, kind, square))


def bomb(play: Play) -> None:
    """Take the bomb in hand, or put it away."""
    if not takes_moves(play):
        raise IllegalMoveError(say("refused-not-now"))
    aiming.take_up(play, played_in(play).state.view())


def switch_tool(shelf: Shelf, play: Play) -> None:
    """Switch between taps that dig and taps that flag. Each game begins on Dig."""
    if "flag" in played_in(play).rules.moves and not play["game"]["outcome"]:
        play["game"] = {**play["game"], "flagging": not play["game"]["flagging"]}
        table.keep(shelf, play)


def pause(shelf: Shelf, play: Play, paused: bool) -> None:
    """Stop the clock and the computer, and hide the field; or go on."""
    if played_in(play).state.started and not play["game"]["outcome"]:
        play["game"] = {**play["game"], "paused": paused}
        table.keep(shelf, play)


def take_help(request: Request, play: Play, position: str) -> None:
    """Mark the game as assisted. The page shows advice on this position only if that succeeds."""
    record, state, _ = played = played_in(play)
    if not allows_help(request, played):
        raise IllegalMoveError(say("refused-no-help"))
    if not state.layout:
        raise IllegalMoveError(say("first-dig-safe"))
    if not takes_moves(play) or position != write_position(state.view()):
        raise IllegalMoveError(say("refused-not-now"))
    if ASSISTED not in record.marks:
        play["game"] = {
            **play["game"],
            "record": played._replace(record=record.marked(ASSISTED)).text(),
        }
        table.keep(request.shelf, play)


def meaning(play: Play, gesture: Gesture, square: Square) -> MoveKind:
    """The kind of move that a gesture makes there."""
    played = played_in(play)
    if gesture in ("tap", "dig") and play["aim"] and aiming.aim_in(play, played.state.view()):
        return "bomb"
    if gesture != "tap":
        return gesture
    is_open = square < played.state.grid.size and only(square) & played.state.opened
    if is_open and "chord" in played.rules.moves:
        return "chord"
    return "flag" if play["game"]["flagging"] else "dig"


def _after(play: Play, kind: MoveKind, square: Square) -> Playthrough:
    played = played_in(play)
    wait = play["game"]["clock"] - played.state.elapsed if played.state.started else 0
    return played.after(Move(kind, square, min(max(wait, 0), MAX_WAIT)))


def _accept(request: Request, play: Play, after: Playthrough) -> None:
    """Let the game stand so, count as much of it as now counts, and tell of it."""
    before, store, setup = played_in(play), request.store, after.record.setup
    play["game"] = {**play["game"], "record": after.text(), "outcome": after.outcome}
    play["game"]["said"] = rival.remarks_after(before, after, play["game"]["said"])
    if after.outcome:
        play["game"]["stars"] = ladder.stars_for(after)
        play["game"]["series"] = series.wins_in(store.get(SERIES), play["game"])
        play["notices"] = []
    table.keep(request.shelf, play)
    game, begins = play["game"], after.state.started and not before.state.started
    if begins and after.rules.sides > 1 and game["origin"] not in ("daily", "retry"):
        turn = {mode_of(setup.game, setup.players): 1 - setup.first}
        request.configure({"first": request.settings["first"] | turn})
    if after.outcome:
        request.shelf.count(game)
    elif after.counts and not before.counts:
        counting.note_attempt(store, game)
    happened = commentary.events_of(game, after)
    play["tips"] = tips.after(request, after, happened[0], play["tips"], shared=setup.players == 2)
    request.events += happened
    if card := result_card(request, game):
        request.events += commentary.ending(card, after)
