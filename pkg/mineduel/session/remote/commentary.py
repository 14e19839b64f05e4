"""The events of whatever has changed in a match."""

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.messages import Message, say
from mineduel.playthrough import played_through, read_playthrough
from mineduel.session.events import Happening, happening
from mineduel.session.present import commentary, tips
from mineduel.session.remote.attendance import Attendance, face
from mineduel.session.remote.drawing import result_card
from mineduel.session.remote.results import as_saved
from mineduel.session.tab import table_of

_MOVES_TOLD = 3
"""After an absence, the field shows the rest."""


def narrate(attendance: Attendance) -> None:
    """Add the events since the match was last saved."""
    request, stack = attendance.request, attendance.tab["stack"]
    game, earlier = protocol.current(attendance.match), protocol.current(attendance.stored["match"])
    if not (played := games.standing(game)):
        return
    before = games.standing(earlier) if earlier["id"] == game["id"] else None
    if not before:
        # A host who is in the middle of something else is told, and not torn away from it.
        if not (
            stack[1:] or read_playthrough(table_of(attendance.tab)["game"]["record"]).under_way
        ):
            face(attendance.tab)
        request.events += [
            commentary.report(played),
            _summons(say("match-begun", name=attendance.rival)),
        ]
        return
    if before.state.over:
        return
    if stack[-1]["kind"] != "match":
        if played.state.over or (games.may_move(game) and not games.may_move(earlier)):
            request.events.append(_summons(say("match-waits", name=attendance.rival)))
        return
    saved, moves = as_saved(attendance, game, played), played.record.moves
    told = max(len(before.record.moves), len(moves) - _MOVES_TOLD)
    step = before
    if moves[told:]:  # `before` has another layout, so this takes a replay
        step = played_through(played.record._replace(marks=frozenset(), moves=moves[:told]))
    for move in moves[told:]:
        happened = commentary.events_of(saved, step := step.after(move))
        stack[-1]["tips"] = tips.after(request, step, happened[0], stack[-1]["tips"])
        request.events += happened
    if card := result_card(attendance, saved):
        request.events += commentary.ending(card, played)


def _summons(speech: Message) -> Happening:
    return {**happening("turn", speech), "byRival": True}
