"""Telling the player whatever has changed in a match."""

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.messages import Message, say
from mineduel.playthrough import Playthrough, played_through
from mineduel.session.activity import Facing
from mineduel.session.events import Happening, happening, offer
from mineduel.session.present import commentary, tips
from mineduel.session.remote.attendance import Attendance, face
from mineduel.session.remote.results import as_saved, keep_result, result_card
from mineduel.session.tab import circle_of, tell

_MOVES_TOLD = 3
"""After an absence, the field shows the rest."""


def conclude(
    attendance: Attendance, *, news: bool = False, repeat: bool = False, asking: bool = False
) -> None:
    """Shelve, tell and store whatever has changed."""
    if attendance.match != attendance.stored["match"] and not attendance.match["closed"]:
        _narrate(attendance)
    keep_result(attendance)
    attendance.save(news=news, repeat=repeat, asking=asking)


def _narrate(attendance: Attendance) -> None:
    tab, match, earlier = attendance.tab, attendance.match, attendance.stored["match"]
    if match["peer"] and circle_of(tab)["sheet"] == attendance.name:
        face(tab, attendance.name)
    game, last, top = attendance.game, protocol.current(earlier), tab["stack"][-1]
    played, before = (
        games.standing(game),
        games.standing(last) if last["id"] == game["id"] else None,
    )
    if not (attendance.facing and top["kind"] == "match"):
        if text := _news(attendance, played, before):
            attendance.kept["unseen"] = True
            tell(
                tab, "friends", text, offer=offer(say("match-go"), "attend", match=attendance.name)
            )
            attendance.request.events.append(_summons())
    elif played and not before:
        begun = _summons(say("match-begun", name=attendance.rival))
        attendance.request.events += [commentary.report(played), begun]
    elif played and before and not before.state.over:
        _follow(attendance, top, played, before)


def _news(
    attendance: Attendance, played: Playthrough | None, before: Playthrough | None
) -> Message | None:
    """For a player who is doing something else."""
    match, earlier = attendance.match, attendance.stored["match"]
    own = attendance.game["quits"][match["seat"]]
    topics = {
        "rematch-offered": attendance.is_offered and not earlier["rematchOffered"],
        "match-ended": played and played.state.over and not (own or (before and before.state.over)),
        "match-begun": played and not before,
        "match-waits": attendance.is_turn and not games.may_move(protocol.current(earlier)),
    }
    return next((say(topic, name=attendance.rival) for topic in topics if topics[topic]), None)


def _follow(attendance: Attendance, top: Facing, played: Playthrough, step: Playthrough) -> None:
    request, moves = attendance.request, played.record.moves
    saved = as_saved(attendance, attendance.game, played)
    told = max(len(step.record.moves), len(moves) - _MOVES_TOLD)
    if moves[told:]:  # the game before had another layout, so this takes a replay
        step = played_through(played.record._replace(marks=frozenset(), moves=moves[:told]))
    for move in moves[told:]:
        happened = commentary.events_of(saved, step := step.after(move))
        top["tips"] = tips.after(request, step, happened[0], top["tips"], shared=False)
        request.events += happened
    if card := result_card(attendance, saved):
        request.events += commentary.ending(card, played)


def _summons(*speech: Message) -> Happening:
    return {**happening("turn", *speech), "byRival": True}
