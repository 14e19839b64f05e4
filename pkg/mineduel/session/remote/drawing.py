"""The scene of a match."""

from mineduel.bombs import area
from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.match import REACTIONS
from mineduel.errors import BadInputError
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.messages import say
from mineduel.playthrough import played_through
from mineduel.referee import Setup
from mineduel.session.activity import Facing
from mineduel.session.events import offer
from mineduel.session.present import aiming, tips
from mineduel.session.present.scene import in_play
from mineduel.session.present.seats import sitters
from mineduel.session.remote import presence
from mineduel.session.remote.attendance import looked_at
from mineduel.session.remote.results import as_saved, result_card
from mineduel.session.request import Request
from mineduel.session.screen import MatchPanel, Scene, allowed
from mineduel.session.tab import Tab


def draw(request: Request, tab: Tab, facing: Facing) -> Scene:
    """The game, or a closed field until it has begun."""
    if not (attendance := looked_at(request, tab, name := facing["match"])):
        raise BadInputError(say("refused-game-gone"))
    match, game, has_controls = attendance.match, attendance.game, request.host.has_controls
    begun = games.standing(game)
    setup = Setup("duel", 2, FIELDS["duel"][match["field"]], bombs=match["bombs"])
    played = begun or played_through(Record(setup))
    saved, is_playing = as_saved(attendance, game, played), begun and protocol.is_live(match)
    card, moving = result_card(attendance, saved), attendance.holds and attendance.is_turn
    is_late = presence.may_claim(attendance)
    heard = REACTIONS if begun and not (match["closed"] or match["rivalClosed"] or is_late) else ()
    panel: MatchPanel = {
        "kind": "match",
        "match": name,
        "seat": match["seat"] if begun else None,
        "resign": offer(say("resign"), "resign", match=name) if is_playing else None,
        "claim": offer(say("claim"), "claim", match=name) if is_late else None,
        "reactions": [offer(say(f"reaction-{each}"), "react", reaction=each) for each in heard],
        "tips": tips.on_show(request.settings, played, facing["tips"]),
        "log": None,
        "result": card,
    }
    scene, is_away = in_play(saved, played, panel), presence.is_away(attendance)
    scene["phase"] = "over" if card else "play" if moving else "wait"
    scene["may"] = allowed(move=moving, review=card, share=card, choose=has_controls)
    board, bar, other = scene["board"], scene["bar"], 1 - match["seat"]
    aiming.show(scene, facing, played.state.view())
    if not card and (pending := games.pending_move(game)):
        board["pending"], grid = [pending.square], played.state.grid
        board["area"] = grid.members(area(grid, pending.square)) if pending.kind == "bomb" else []
    if is_away or presence.is_here(attendance):
        note = say("rival-away" if is_away else "rival-here")
        bar["seats"][other] |= {"note": note, "absent": is_away}
    if not begun:
        board.update({"cells": "." * len(board["cells"]), "satisfied": "", "last": []})
    if not begun or board["pending"]:
        rival = sitters(saved, played.record)[other]._replace(name=attendance.rival)
        bar["headline"] = say("match-waiting-for", name=rival.in_brief["name"])
    return scene
