"""The scene of a match, and what it shows when something else has the field."""

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.invitation import Invitation, host_of, write_invitation
from mineduel.distance.match import REACTIONS
from mineduel.errors import BadInputError
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.messages import Message, say
from mineduel.playthrough import played_through
from mineduel.referee import Setup
from mineduel.session.activity import Facing
from mineduel.session.events import Notice, offer, standing
from mineduel.session.present import ending, tips
from mineduel.session.present.menus import field_options
from mineduel.session.present.scene import in_play
from mineduel.session.present.seats import friend_named
from mineduel.session.remote.attendance import DAYS_KEPT, Attendance, attended
from mineduel.session.remote.results import as_saved
from mineduel.session.request import Request
from mineduel.session.screen import (
    Friend,
    Invited,
    Inviting,
    MatchPanel,
    ResultCard,
    Scene,
    allowed,
)
from mineduel.session.tab import Tab
from mineduel.storage.games import SavedGame


def draw(request: Request, tab: Tab, facing: Facing) -> Scene:
    """The game, or a closed field until it has begun."""
    if not (attendance := attended(request, tab)):
        raise BadInputError(say("refused-game-gone"))
    match, host = attendance.match, request.host
    begun = games.standing(game := protocol.current(match))
    played = begun or played_through(Record(Setup("duel", 2, FIELDS["duel"][match["field"]])))
    saved = as_saved(attendance, game, played)
    card, moving = result_card(attendance, saved), attendance.holds and games.may_move(game)
    heard = REACTIONS if begun and not (match["closed"] or match["rivalClosed"]) else ()
    panel: MatchPanel = {
        "kind": "match",
        "seat": match["seat"] if begun else None,
        "resign": offer(say("resign"), "resign", meant=True)
        if begun and protocol.is_live(match)
        else None,
        "reactions": [offer(say(f"reaction-{each}"), "react", reaction=each) for each in heard],
        "tips": tips.on_show(request.settings, played, facing["tips"]),
        "log": None,
        "result": card,
    }
    scene, here = in_play(saved, played, panel), attendance.rival_is_here
    scene["phase"] = "over" if card else "play" if moving else "wait"
    scene["may"] = allowed(
        move=moving, review=card, share=card, choose=host.has_controls, invite=host.has_controls
    )
    board, bar = scene["board"], scene["bar"]
    board["pending"] = [] if card or game["pending"] is None else [game["pending"]]
    bar["seats"][1 - match["seat"]] |= {
        "note": say("rival-here" if here else "rival-away"),
        "absent": not here,
    }
    if not begun:
        board.update({"cells": "." * len(board["cells"]), "satisfied": "", "last": []})
        bar["headline"] = say("match-waiting-for", name=attendance.rival)
    return scene


def result_card(attendance: Attendance, saved: SavedGame) -> ResultCard | None:
    """None while the game goes on."""
    if not (card := ending.result_card(attendance.request, saved)):
        return None
    match, name = attendance.match, attendance.rival
    asked = match["games"][-1] is not protocol.current(match)
    if match["closed"] or match["rivalClosed"]:
        return {**card, "again": None}
    news = [say("rematch-offered", name=name)] * match["rematchOffered"]
    news += [say("rematch-asked", name=name)] * asked
    again = None if asked else offer(say("rematch"), "rematch")
    return {**card, "again": again, "lines": news + card["lines"]}


def invited(invitation: Invitation) -> Invited:
    """An invitation that the player has yet to answer."""
    name, field = friend_named(invitation.name), FIELDS["duel"][invitation.field]
    says = [say("invitation-from", name=name, cols=field.cols, rows=field.rows)]
    says.append(say("goal-duel", mines=field.needed))
    return {"kind": "join", "says": says, "privacy": _privacy(invitation.relays)}


def friend_of(attendance: Attendance) -> Friend | None:
    """None once there is nothing to wait for."""
    if not protocol.is_live(match := attendance.match):
        return None
    alert = say("title-your-turn") if games.may_move(protocol.current(match)) else None
    return {"sheet": None if match["peer"] else _inviting(attendance), "alert": alert}


def notice_of(attendance: Attendance) -> Notice | None:
    """How the match stands, if that needs saying."""
    meeting, facing = attendance.meeting, attendance.facing
    if protocol.is_live(attendance.match) or facing:
        if not attendance.holds and meeting["match"] in attendance.request.shelf.held:
            return standing("match", say("match-elsewhere"))
        if meeting["relays"] == "down":
            return standing("relays", say("relays-down"), offer(say("retry"), "reconnect"))
    return _state_of(attendance) if facing else _reminder(attendance)


def _inviting(attendance: Attendance) -> Inviting:
    match = attendance.match
    status = {"connecting": "relays-connecting", "up": "invitation-open", "down": "relays-down"}
    return {
        "kind": "invite",
        "says": [say(status[attendance.meeting["relays"]], days=DAYS_KEPT)],
        "privacy": _privacy(match["relays"]),
        "link": f"#{write_invitation(protocol.invitation_to(match))}",
        "field": match["field"],
        "fields": field_options("duel"),
    }


def _privacy(relays: list[str]) -> Message:
    return say("relays-see", relays=", ".join(map(host_of, relays)))


def _state_of(attendance: Attendance) -> Notice | None:
    match, name, gone = attendance.match, attendance.rival, attendance.rival_has_gone
    leave = offer(say("leave-match"), "walk_away")
    if attendance.meeting["resigning"]:
        return standing("match", say("resigning"), offer(say("play-on"), "resign", meant=False))
    if match["rivalClosed"]:
        return standing("match", say("rival-left", name=name), leave)
    if not protocol.is_live(match):
        return None
    if not protocol.current(match)["record"]:
        return standing(
            "match", say("match-host-away" if gone else "relays-connecting", name=name), leave
        )
    return standing("match", say("rival-gone", name=name), leave) if gone else None


def _reminder(attendance: Attendance) -> Notice | None:
    match, name = attendance.match, attendance.rival
    if not match["peer"] or match["closed"] or attendance.tab["stack"][1:]:
        return None
    back = offer(say("match-go"), "attend", match=attendance.meeting["match"])
    if match["rematchOffered"]:
        return standing("match", say("rematch-offered", name=name), back)
    return (
        standing("match", say("match-waits", name=name), back) if protocol.is_live(match) else None
    )
