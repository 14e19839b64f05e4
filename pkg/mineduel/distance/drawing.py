"""What a match adds to the screen."""

from mineduel.distance.attendance import DAYS_KEPT, Attendance
from mineduel.distance.protocol import game as games
from mineduel.distance.protocol import match as protocol
from mineduel.distance.protocol.invitation import Invitation, host_of, write_invitation
from mineduel.distance.protocol.match import REACTIONS
from mineduel.distance.results import as_saved
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.messages import Message, say
from mineduel.referee import Setup
from mineduel.session import ending
from mineduel.session.drawing import in_play
from mineduel.session.ending import ResultCard
from mineduel.session.events import Notice, Offer, call, notice
from mineduel.session.menus import field_options
from mineduel.session.playthrough import played_through
from mineduel.session.saved import SavedGame
from mineduel.session.screen import Action, Remote, Screen
from mineduel.session.seats import friend_named

_BLANK: Remote = {
    "stage": "playing",
    "says": [],
    "link": "",
    "field": "",
    "fields": [],
    "privacy": None,
    "leave": None,
    "resign": None,
    "reactions": [],
    "alert": None,
}


def offered(invitation: Invitation) -> Remote:
    """An invitation that the player has yet to answer."""
    name = friend_named(invitation.name)
    field = FIELDS["duel"][invitation.field]
    says = [
        say("invitation-from", name=name, cols=field.cols, rows=field.rows),
        say("goal-duel", mines=field.needed),
    ]
    return {**_BLANK, "stage": "offered", "says": says, "privacy": _privacy(invitation.relays)}


def with_match(attendance: Attendance, screen: Screen) -> Screen:
    """The match if the tab is facing it, and otherwise the same screen with a word of it."""
    facing = attendance.session.facing
    screen = _facing(attendance, screen) if facing else screen
    standing = _trouble(attendance) or (_state_of(attendance) if facing else _reminder(attendance))
    return {
        **screen,
        "remote": _remote(attendance),
        "notice": standing or screen["notice"],
        "idle": False,
    }


def result_card(attendance: Attendance, saved: SavedGame) -> ResultCard | None:
    """None while the game goes on."""
    if not (card := ending.result_card(attendance.session, saved)):
        return None
    match, name = attendance.match, attendance.rival
    asked = match["games"][-1] is not protocol.current(match)
    if match["closed"] or match["rivalClosed"]:
        return {**card, "again": None}
    again: Offer = {"label": say("rematch"), "call": call("rematch")}
    news = [say("rematch-offered", name=name)] * match["rematchOffered"]
    news += [say("rematch-asked", name=name)] * asked
    return {**card, "again": None if asked else again, "lines": news + card["lines"]}


def _facing(attendance: Attendance, table: Screen) -> Screen:
    match = attendance.match
    game = protocol.current(match)
    begun = games.standing(game)
    played = begun or played_through(Record(Setup("duel", 2, FIELDS["duel"][match["field"]])))
    saved = as_saved(attendance, game, played)
    screen, card = in_play(attendance.session, saved, played), result_card(attendance, saved)
    moving = attendance.holds and games.may_move(game)
    may: dict[Action, bool] = {"move": moving, "review": bool(card), "share": bool(card)}
    lasting: list[Action] = [action for action in table["tools"] if action in ("choose", "invite")]
    here = attendance.rival_is_here
    screen["seats"][1 - match["seat"]] |= {
        "note": say("rival-here" if here else "rival-away"),
        "absent": not here,
    }
    screen |= {
        "phase": "over" if card else "play" if moving else "wait",
        "may": [action for action, allowed in may.items() if allowed] + lasting,
        "tools": lasting,
        "seat": match["seat"] if begun else None,
        "pending": [] if card or game["pending"] is None else [game["pending"]],
        "chip": [screen["chip"][0], say("chip-against", level=attendance.rival)],
        "draft": table["draft"],
        "daily": table["daily"],
        "result": card,
    }
    if begun:
        return screen
    waiting = say("match-waiting-for", name=attendance.rival)
    return {
        **screen,
        "cells": "." * len(screen["cells"]),
        "satisfied": "",
        "last": [],
        "headline": waiting,
    }


def _remote(attendance: Attendance) -> Remote | None:
    match = attendance.match
    game, live = protocol.current(match), protocol.is_live(match)
    if not match["peer"]:
        return _inviting(attendance) if live else None
    turn = games.may_move(game) and say("title-your-turn")
    remote: Remote = {**_BLANK, "alert": turn or None}
    if not attendance.session.facing:
        return remote if live else None
    if game["record"] and not (match["closed"] or match["rivalClosed"]):
        remote["reactions"] = [
            {"label": say(f"reaction-{each}"), "call": call("react", reaction=each)}
            for each in REACTIONS
        ]
    if game["record"] and live:
        remote["resign"] = {"label": say("resign"), "call": call("resign", meant=True)}
    return remote


def _inviting(attendance: Attendance) -> Remote:
    match = attendance.match
    status = {"connecting": "relays-connecting", "up": "invitation-open", "down": "relays-down"}
    return {
        **_BLANK,
        "stage": "inviting",
        "says": [say(status[attendance.meeting["relays"]], days=DAYS_KEPT)],
        "link": f"#{write_invitation(protocol.invitation_to(match))}",
        "field": match["field"],
        "fields": field_options("duel"),
        "privacy": _privacy(match["relays"]),
        "leave": {"label": say("withdraw"), "call": call("walk_away")},
    }


def _privacy(relays: list[str]) -> Message:
    return say("relays-see", relays=", ".join(map(host_of, relays)))


def _trouble(attendance: Attendance) -> Notice | None:
    session, meeting = attendance.session, attendance.meeting
    if not (protocol.is_live(attendance.match) or session.facing):
        return None
    if not attendance.holds and meeting["match"] in session.held:
        return notice("match", say("match-elsewhere"))
    if meeting["relays"] == "down":
        retry: Offer = {"label": say("retry"), "call": call("reconnect")}
        return notice("relays", say("relays-down"), offer=retry)
    return None


def _state_of(attendance: Attendance) -> Notice | None:
    match, name = attendance.match, attendance.rival
    leave: Offer = {"label": say("leave-match"), "call": call("walk_away")}
    if attendance.meeting["resigning"]:
        undo: Offer = {"label": say("play-on"), "call": call("resign", meant=False)}
        return notice("match", say("resigning"), offer=undo)
    if match["rivalClosed"]:
        return notice("match", say("rival-left", name=name), offer=leave)
    if not protocol.is_live(match):
        return None
    if not protocol.current(match)["record"]:
        said = "match-host-away" if attendance.rival_has_gone else "relays-connecting"
        return notice("match", say(said, name=name), offer=leave)
    return (
        notice("match", say("rival-gone", name=name), offer=leave)
        if attendance.rival_has_gone
        else None
    )


def _reminder(attendance: Attendance) -> Notice | None:
    match, name = attendance.match, attendance.rival
    game, back = protocol.current(match), call("face")
    if not game["record"] or match["closed"] or attendance.session.looking_away:
        return None
    offer: Offer = {"label": say("match-go"), "call": back}
    if match["rematchOffered"]:
        return notice("match", say("rematch-offered", name=name), offer=offer)
    return (
        notice("match", say("match-waits", name=name), offer=offer)
        if protocol.is_live(match)
        else None
    )
