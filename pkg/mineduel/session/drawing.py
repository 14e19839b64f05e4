"""The screen for a session."""

from mineduel.formats.position import write_position
from mineduel.formats.record import Record
from mineduel.grid import set_of
from mineduel.messages import say
from mineduel.profile import dailies
from mineduel.referee import State
from mineduel.referee.daily import daily_number
from mineduel.session import cells, challenges, moves, shelf, turns
from mineduel.session.choices import choice_of
from mineduel.session.commentary import place
from mineduel.session.context import Review, Session, index_shown
from mineduel.session.daily import stale_notice
from mineduel.session.ending import best_time, result_card
from mineduel.session.events import Notice, Offer, call, notice
from mineduel.session.headlines import chip, goal, headline, seconds
from mineduel.session.log import log_of
from mineduel.session.menus import draft_of
from mineduel.session.playthrough import Playthrough, read_playthrough, state_before
from mineduel.session.saved import SavedGame
from mineduel.session.screen import Action, DailyMark, Question, Screen
from mineduel.session.seats import sitters
from mineduel.session.tips import first_lesson, tips


def screen_of(session: Session) -> Screen:
    """The review or position that is being looked at, or else the game."""
    if review := session.tab["review"]:
        return _review(review)
    if study := session.tab["study"]:
        from mineduel.session.study.drawing import study_screen  # it is fetched later

        return study_screen(session, study, _still(session.game, session.played))
    return _play(session)


def _play(session: Session) -> Screen:
    game, played = session.game, session.played
    record, state = played
    best, moving = best_time(session, record), moves.takes_moves(session)
    classic, solo = record.setup.game == "classic", record.setup.solo
    tools: dict[Action, bool] = {
        "flag": classic,
        "hint": moves.allows_help(session),
        "pause": solo,
        "choose": session.has_controls,
        "invite": session.has_controls and session.may_join,
    }
    may: dict[Action, bool] = {
        "move": moving,
        "flag": moving and classic,
        "chord": moving and solo,
        "hint": moving and tools["hint"],
        "pause": state.started and not state.over,
        "review": state.over,
        "share": state.over or played.shows_position,
        "choose": tools["choose"],
        "invite": tools["invite"],
    }
    waiting = played.computer_to_move or session.tab["search"]
    still = in_play(session, game, played)
    previous = game["previous"] and shelf.load(session, game["previous"])
    return {
        **still,
        "phase": "over" if state.over else "wait" if waiting else "play",
        "may": [action for action, allowed in may.items() if allowed],
        "tools": [action for action, present in tools.items() if present],
        "headline": say("paused") if game["paused"] else still["headline"],
        "flagging": game["flagging"],
        "offer": first_lesson(session, played),
        "daily": _daily_mark(session),
        "best": (seconds(best["ms"]) if best else say("none")) if solo else None,
        "clock": {
            "ms": state.elapsed if state.over else game["clock"],
            "running": state.started and moves.is_live(session),
            "shown": classic,
        },
        "paused": game["paused"],
        "draft": draft_of(choice_of(record), session.settings),
        "question": _question(state) if may["hint"] else None,
        "notice": _search_notice(session) or stale_notice(session),
        "previous": previous["id"] if previous and not previous["outcome"] else None,
        "idle": not (played.under_way or state.over or waiting),
    }


def in_play(session: Session, game: SavedGame, played: Playthrough) -> Screen:
    """A game as its player follows it, whatever may be done in it."""
    (record, state), still, card = played, _still(game, played), result_card(session, game)
    return {
        **still,
        "headline": card["title"] if card else still["headline"],
        "cells": cells.letters(state, set_of(q for q in game["queries"] if q < state.grid.size)),
        "goal": None if state.over else challenges.to_beat(game, record) or goal(played),
        "tips": tips(session, played),
        "trail": turns.trail(played, sitters(game, record)),
        "log": log_of(session, game, played),
        "result": card,
    }


def _still(game: SavedGame, played: Playthrough) -> Screen:
    """A game at one moment, with nothing to be done in it."""
    record, state = played
    field, solo = record.setup.field, record.setup.solo
    side = None if solo else state.winner if state.over else state.turn
    needed = field.needed if record.setup.game == "duel" else None
    return {
        "id": game["id"],
        "mode": "play",
        "phase": "over",
        "may": [],
        "cols": field.cols,
        "rows": field.rows,
        "cells": "",
        "satisfied": cells.satisfied(state),
        "last": [] if solo or state.last is None else [state.last],
        "trail": [],
        "pending": [],
        "seat": None,
        "remote": None,
        "turn": state.turn,
        "side": side,
        "headline": headline(game, played),
        "goal": None,
        "tips": [],
        "log": None,
        "seats": [
            {
                "name": sitter.name,
                "score": state.scores[n],
                "needed": needed,
                "raised": n == side,
                "note": say("to-win", mines=needed) if needed else None,
                "absent": False,
            }
            for n, sitter in enumerate([] if solo else sitters(game, record))
        ],
        "left": cells.mines_left(state),
        "best": None,
        "clock": {"ms": state.elapsed, "running": False, "shown": record.setup.game == "classic"},
        "paused": False,
        "tools": [],
        "flagging": False,
        "chip": chip(record),
        "draft": {},
        "daily": None,
        "offer": None,
        "task": None,
        "helpPage": record.setup.game,
        "result": None,
        "question": None,
        "stepper": None,
        "notice": None,
        "previous": None,
        "idle": False,
    }


def _review(review: Review) -> Screen:
    from mineduel.session.summary import first_summary  # it is fetched later

    game, index = review["game"], index_shown(review)
    record, end = read_playthrough(game["record"])
    count = len(record.moves)
    state, seated = state_before(game["record"], index), sitters(game, record)
    screen = _still(game, Playthrough(record, state))
    said, people = [screen["headline"]], [side for side, each in enumerate(seated) if each.here]
    if index < count:
        screen["last"] = [record.moves[index].square]
        message = "review-move" if record.setup.solo else "review-move-by"
        screen["headline"] = say(message, move=index + 1, moves=count, name=seated[state.turn].name)
        said = [screen["headline"], say("review-place", **place(state, record.moves[index].square))]
    return {
        **screen,
        "id": f"review {game['id']}",
        "mode": "review",
        "cells": cells.letters(state),
        "may": ["share", "leave"],
        "question": None if state.over else _question(state),
        "stepper": {
            "game": {"record": game["record"], "people": people},
            "index": index,
            "summary": first_summary(game["record"]) if review["index"] is None else None,
            "moves": count,
            "playing": review["playing"],
            "place": said,
            "retry": say("retry-all" if state.over else "retry-here"),
            "names": [] if record.setup.solo else [sitter.name for sitter in seated],
            "graphed": _has_outlook(record),
            "final": None if end.winner is None else 1 - end.winner,
        },
    }


def _has_outlook(record: Record) -> bool:
    return record.setup.game == "duel"


def _daily_mark(session: Session) -> DailyMark:
    game = session.played.record.setup.game
    attempt = dailies.attempt_on(session.profile, game, session.today)
    played = bool(attempt and attempt["over"])
    label = say("daily-result" if played else "daily-board", number=daily_number(session.today))
    return {"label": label, "played": played}


def _question(state: State) -> Question | None:
    if not state.layout:
        return None
    return {
        "position": write_position(state.view()),
        "game": state.setup.game,
        "flags": state.grid.members(state.flags),
        "near": state.last or 0,
    }


def _search_notice(session: Session) -> Notice | None:
    if not (search := session.tab["search"]):
        return None
    offer: Offer = {"label": say("cancel"), "call": call("stop_search")}
    return notice("search", say("searching"), offer=offer, progress=search["spent"])
