"""The scene of a game on this device."""

from collections.abc import Iterator

from mineduel.messages import say
from mineduel.playthrough import Playthrough
from mineduel.session.activity import Play
from mineduel.session.events import Next, Notice, Offer, call, offer, standing
from mineduel.session.play.moves import allows_help, is_live, played_in, takes_moves
from mineduel.session.present import aiming, commentary, tips
from mineduel.session.present.ending import result_card
from mineduel.session.present.headlines import dated, seconds
from mineduel.session.present.rival import talk_of
from mineduel.session.present.scene import in_play, question_of
from mineduel.session.request import Request
from mineduel.session.screen import Line, PlayPanel, Scene, allowed
from mineduel.session.tab import Tab
from mineduel.storage.kinds import LEARNING

_BLAST_MS = 1100
"""The computer lets the dust settle."""


def draw(request: Request, tab: Tab, play: Play) -> Scene:
    """The first time, it also tells an embed's host that the game is ready."""
    game, played, host = play["game"], played_in(play), request.host
    state, rules, moving = played.state, played.rules, takes_moves(play)
    helped, bests = allows_help(request, played), tab["glance"]["bests"]
    if not (play["reported"] or state.over):
        request.events.insert(0, commentary.report(played))
    play["reported"] = True
    lines: list[Line] = [{"side": None, "text": dated(best)} for best in bests]
    panel: PlayPanel = {
        "kind": "play",
        "tools": allowed(flag="flag" in rules.moves, hint=helped, pause=rules.raced),
        "flagging": game["flagging"],
        "paused": game["paused"],
        "offer": None if play["trying"] or state.setup.bombs else _first_lesson(request, played),
        "tips": tips.on_show(request.settings, played, play["tips"]),
        "log": {"title": say("best-times"), "lines": lines} if lines else None,
        "talk": talk_of(game, played) if request.settings["talk"] else None,
        "result": result_card(request, game),
    }
    if panel["result"] and play["lesson"]:
        label = say("lesson-offer", name=say(f"lesson-{play['lesson']}"))
        panel["result"]["lesson"] = offer(label, "lesson", name=play["lesson"], step=0)
    scene, waiting = in_play(game, played, panel), played.computer_to_move or play["search"]
    scene["phase"] = "over" if state.over else "wait" if waiting else "play"
    scene["may"] = allowed(
        **dict.fromkeys({"move", *rules.moves} - {"bomb"}, moving),
        hint=moving and helped,
        pause=state.started and not state.over,
        review=state.over,
        share=state.over or played.shows_position,
        choose=host.has_controls,
        invite=host.has_controls and host.relays,
    )
    scene["question"] = question_of(state) if moving and helped else None
    scene["notices"], scene["next"] = [*_standing(play, request.today)], _next(request, play)
    if "bomb" in rules.moves:
        aiming.show(scene, play, state.view())
    bar = scene["bar"]
    if play["trying"]:
        scene["chip"] = [say("chip-practice"), *scene["chip"]]
    if game["paused"]:
        bar["headline"] = say("paused")
    if rules.raced and bests:
        bar["best"] = seconds(bests[0]["ms"])
    if rules.raced and request.settings["ghost"] != "off" and not play["trying"]:
        from mineduel.session.present.pace import ghost_of  # few games have one

        bar["ghost"] = ghost_of(request.settings, tab["glance"]["pace"], played)
    if not state.over:
        bar["clock"].update({"ms": game["clock"], "running": state.started and is_live(play)})
    return scene


def _standing(play: Play, today: int) -> Iterator[Notice]:
    record = played_in(play).record
    if search := play["search"]:
        searching = standing("search", say("searching"), offer(say("cancel"), "stop_search"))
        yield {**searching, "progress": search["spent"]}
    elif record.day is not None and record.day != today:
        todays = offer(say("daily-todays"), "daily", game=None)
        yield standing("daily", say("daily-stale", day=record.day), todays)
    elif record.day == today and not (record.unaided or record.moves):
        yield standing("daily", say("daily-practice"))


def _next(request: Request, play: Play) -> Next | None:
    if play["search"]:
        return {"call": call("search"), "ms": 0}
    state = played_in(play).state
    is_lost = state.over and state.winner != 0 and state.setup.players == 1
    if is_lost and play["lesson"] is None and request.host.has_controls and not play["trying"]:
        return {"call": call("find_lesson"), "ms": 0}
    if is_live(play) and played_in(play).computer_to_move:
        blasted = any(move.blasted for move in played_in(play).effects[-1:])
        return {"call": call("computer"), "ms": request.settings["pace"] + _BLAST_MS * blasted}
    return None


def _first_lesson(request: Request, played: Playthrough) -> Offer | None:
    """It is offered until the first move, or until it has been done."""
    wanted = request.host.has_controls and tips.is_newcomer(request.settings, played)
    if not wanted or request.store.get(LEARNING)["lessons"]:
        return None
    return offer(say("offer-first-lesson"), "lesson", name="first", step=0)
