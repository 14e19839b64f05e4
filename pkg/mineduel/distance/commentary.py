"""The events of whatever has changed in a match."""

from mineduel.distance.attendance import Attendance
from mineduel.distance.drawing import result_card
from mineduel.distance.protocol import game as games
from mineduel.distance.protocol import match as protocol
from mineduel.distance.results import as_saved
from mineduel.messages import Message, say
from mineduel.session import commentary
from mineduel.session.events import Happening
from mineduel.session.playthrough import played_through

_MOVES_TOLD = 3
"""After an absence, the field shows the rest."""


def narrate(attendance: Attendance) -> None:
    """Add the events since the match was last saved."""
    session, meeting = attendance.session, attendance.meeting
    game, earlier = protocol.current(attendance.match), protocol.current(attendance.stored["match"])
    if not (played := games.standing(game)):
        return
    before = games.standing(earlier) if earlier["id"] == game["id"] else None
    if not before:
        # A host who is in the middle of another game is told, and not torn away from it.
        meeting["facing"] |= not (session.played.under_way or session.looking_away)
        joined = say("match-begun", name=attendance.rival)
        session.events += [commentary.report(played), _call_to_the_table(joined)]
        return
    if before.state.over:
        return
    if not session.facing:
        if played.state.over or (games.may_move(game) and not games.may_move(earlier)):
            session.events.append(_call_to_the_table(say("match-waits", name=attendance.rival)))
        return
    saved, moves = as_saved(attendance, game, played), played.record.moves
    told = max(len(before.record.moves), len(moves) - _MOVES_TOLD)
    step = before
    if moves[told:]:  # `before` has another layout, so this takes a replay
        step = played_through(played.record._replace(marks=frozenset(), moves=moves[:told]))
    for move in moves[told:]:
        step, last = step.after(move), step
        session.events += commentary.events_of(session, saved, last, step)
    if card := result_card(attendance, saved):
        session.events += commentary.ending(card, played)


def _call_to_the_table(speech: Message) -> Happening:
    return {
        "type": "turn",
        "speech": [speech],
        "square": None,
        "side": 0,
        "run": 0,
        "byRival": True,
    }
