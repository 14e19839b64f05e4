"""Operations that choose the game on the table."""

import re

from mineduel.errors import BadInputError, IllegalMoveError, MineDuelError
from mineduel.fields import DAILY, Game, field_named
from mineduel.formats.record import IMPORTED, Record
from mineduel.messages import Message, say
from mineduel.profile import results
from mineduel.session import choices, counting, shelf, table
from mineduel.session.choices import Choice, Wishes, choice_of, wishes_of
from mineduel.session.context import Session, new_meeting
from mineduel.session.daily import todays_game, todays_result
from mineduel.session.saved import SavedGame
from mineduel.session.store import FAMILY

BOARD, PUZZLE, KIND = "board", "puzzle", "kind"
_WORTH_A_WORD = 4
"""Moves. A shorter game is put aside in silence."""


def start(session: Session) -> None:
    """Open the page: on the tab's own game after a reload, else on a begun one, else a new one."""
    store = session.store
    store.newer |= {key for key in store.stored if re.match(f"{FAMILY}v([2-9]|[1-9][0-9])", key)}
    asked = {part: value for part in choices.PARTS if (value := session.parameter(part))}
    if line := session.parameters.get(BOARD, "").strip():
        asked[BOARD] = line
    if line := session.parameters.get(PUZZLE, "").strip():
        asked |= {PUZZLE: line, KIND: session.parameter(KIND)}
    own = session.tab if hasattr(session, "tab") else None
    if own:
        session.held.discard(own["game"]["id"])  # the page that is unloading may hold it still
    shelf.upgrade(session)
    if own and own["address"] == asked:
        if stored := shelf.load(session, own["game"]["id"]):
            own["game"] = {**own["game"], "clock": max(stored["clock"], own["game"]["clock"])}
        own["search"] = None
    elif BOARD in asked or PUZZLE in asked:
        _open_board(session, asked)
    else:
        if complaint := choices.complaint(asked):
            session.tell("refusal", *complaint)
        table.seat(session, _first_game(session, asked), asked)
    shelf.tidy(session)
    _take_up_match(session, unasked=not (own or asked or session.framed))


def choose(session: Session, wishes: dict[str, str]) -> None:
    """Deal a game that differs from this one as the player wishes."""
    record = session.played.record
    current = choice_of(record)
    if "/" in wishes.get("field", ""):
        field_named("classic", wishes["field"])  # a size out of range is refused, not replaced
        session.configure({"custom": wishes["field"]})
    choice = choices.as_usual(session.settings["usual"], _lasting(current, wishes) | wishes)
    rival_only = choice | {"players": current["players"], "level": current["level"]} == current
    untouched = not (session.played.under_way or session.game["outcome"])
    if session.game["origin"] == "challenge" and untouched and rival_only and choice != current:
        _reseat(session, record, choice)
    else:
        _deal(session, choice)


def new(session: Session) -> None:
    """Deal again with the same choices. A daily or imported board is one of a kind."""
    choose(session, {})


def again(session: Session) -> None:
    """Play Again: the same board if it was a given one, or else a new deal."""
    record, origin = session.played.record, session.game["origin"]
    if origin not in ("daily", "challenge", "board"):
        new(session)
        return
    setup = record.setup
    if setup.players == 2:
        setup = setup._replace(first=1 - setup.first)
    rematch = record.again()._replace(setup=setup, moves=())
    rematch = rematch if record.day is None else rematch.dated(record.day)
    game = table.fresh(session, rematch, origin)
    table.replace(session, {**game, "challenge": session.game["challenge"]})


def daily(session: Session, game: Game | None) -> None:
    """Today's board, by default of the game that is being played; or its result, once played."""
    game = game or session.played.record.setup.game
    if result := todays_result(session, game):
        table.replace(session, result)
    else:
        choose(session, {"game": game, "field": DAILY, "players": "1"})


def resume(session: Session, game: str) -> None:
    """Go on with a stored game. If another tab has it, both follow it."""
    stored = shelf.playable(session, game)
    if not stored or stored["outcome"] or results.has_ended(session.profile, game):
        raise IllegalMoveError(say("refused-game-gone"))
    table.replace(session, stored)


def begun_game(session: Session, asked: Wishes) -> SavedGame | None:
    """The latest game that was left in mid-play, is on no table, and is what was asked for."""
    wanted = wishes_of(choices.completed(asked))
    for game, record in shelf.unfinished(session):
        has = wishes_of(choice_of(record))
        matches = all(has.get(part) == wanted[part] for part in asked.keys() & wanted.keys())
        free = not game["shelved"] and game["id"] not in session.held
        if matches and free and (found := shelf.playable(session, game["id"])):
            return found
    return None


def _first_game(session: Session, asked: Wishes) -> SavedGame:
    # An embed has the documented defaults, whatever its neighbours were last used for.
    plain = asked or session.framed
    choice = choices.completed(asked) if plain else choices.as_usual(session.settings["usual"], {})
    wanted = wishes_of(choice) if session.framed else asked
    if choice["field"] != DAILY and (begun := begun_game(session, wanted)):
        return begun
    try:
        game, news = _game_for(session, choice)
    except (BadInputError, IllegalMoveError) as error:
        game, _ = _game_for(session, choices.completed({"game": choice["game"]}))
        news = [error.message]
    if news:
        session.tell("game", *news)
    return game


def _take_up_match(session: Session, unasked: bool) -> None:
    """A tab goes on with its own, and a plain visit with one that no tab attends."""
    if meeting := session.tab["meeting"]:
        session.held.discard(meeting["match"])
        meeting.update({"relays": "connecting", "heard": 0, "resigning": 0})
    elif unasked:
        for match, listed in session.matches().items():
            if listed["live"] and match not in session.held and not session.tab["meeting"]:
                session.tab["meeting"] = {**new_meeting(match), "facing": True}
    if not session.may_join:
        session.tab["meeting"] = None


def _open_board(session: Session, asked: Wishes) -> None:
    from mineduel.session import boards  # few visits need the other formats

    others = {part: value for part, value in asked.items() if part in choices.PARTS}
    try:
        players = choices.completed(others)["players"]
        found = (
            boards.puzzle_in(asked[PUZZLE])
            if PUZZLE in asked
            else boards.addressed(session, asked[BOARD], players)
        )
        table.seat(
            session, found if isinstance(found, dict) else _first_game(session, others), asked
        )
        if not isinstance(found, dict):
            boards.study(session, found, asked.get(KIND, ""))
    except MineDuelError as error:
        table.seat(session, _first_game(session, others), asked)
        session.tell("refusal", error.message)


def _lasting(current: Choice, wishes: Wishes) -> Wishes:
    """The parts of this game's choice that carry over to the next."""
    kept = wishes_of(current)
    mode = {part: kept[part] for part in ("game", "players")}
    if current["field"] in (DAILY, IMPORTED) or any(wishes.get(p, v) != v for p, v in mode.items()):
        return mode
    return kept


def _deal(session: Session, choice: Choice) -> None:
    game, news = _game_for(session, choice)
    invested = session.played.under_way and len(session.played.record.moves) >= _WORTH_A_WORD
    if not news and invested and game["id"] != session.game["id"]:
        news = [say("dealt")]
    table.replace(session, game, *news)


def _game_for(session: Session, choice: Choice) -> tuple[SavedGame, list[Message]]:
    if choice["field"] == DAILY:
        return todays_game(session, choice["game"])
    usual = choices.remembered(session.settings["usual"], choice)
    if usual != session.settings["usual"]:
        session.configure({"usual": usual})
    first = counting.first_mover(session, choices.mode_of(choice["game"], choice["players"]))
    return table.fresh(session, choices.dealt(choice, session.seed, first), "deal"), []


def _reseat(session: Session, record: Record, choice: Choice) -> None:
    """The same challenge, against another rival."""
    setup = record.setup._replace(players=choice["players"])
    setup = setup._replace(first=0) if setup.solo else setup
    game = table.fresh(session, Record(setup, choice["level"], record.marks), "challenge")
    shelf.remove(session, session.game["id"])
    table.seat(session, {**game, "previous": session.game["previous"]}, session.tab["address"])
