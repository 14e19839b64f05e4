"""The computer's face, and what it says. Both follow from the score and the moves alone."""

from itertools import accumulate

from mineduel.messages import Message, say
from mineduel.playthrough import COMPUTER, Playthrough
from mineduel.session.present.turns import found_in, turns_of
from mineduel.session.screen import Face, Mood
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.waiting import waiting_moves
from mineduel.storage.games import SavedGame

TOPICS = (
    "hello",
    "streak",
    "your-streak",
    "regret",
    "ahead",
    "behind",
    "near",
    "your-near",
    "bomb",
)
TOPICS_AT_THE_END = ("won", "lost")
PATIENT = ("expert", "master")
"""The levels that wait on purpose, and may say so."""

_STREAK, _WIDE_LEAD = 3, 3
_MOST_REMARKS, _MOVES_APART = 4, 5


def face_of(played: Playthrough) -> Face | None:
    """None in a game without the computer."""
    level = played.record.level
    return {"level": level, "mood": _mood(played)} if level else None


def remarks_after(before: Playthrough, played: Playthrough, said: dict[str, int]) -> dict[str, int]:
    """All that has been said once a move is made: by topic, the count of moves at the time."""
    moves = len(played.effects)
    if not played.record.level or played.state.over:
        return said
    topic = next((each for each in _topics(before, played) if each not in said), None)
    has_room = len(said) < _MOST_REMARKS and moves - max(said.values(), default=0) >= _MOVES_APART
    return (
        said | {topic: moves} if topic and (has_room or topic.endswith(("near", "bomb"))) else said
    )


def talk_of(game: SavedGame, played: Playthrough) -> Message | None:
    """A remark stays until the player's next move, and only while it is true."""
    if not (level := played.record.level):
        return None
    topic, at = max(game["said"].items(), key=lambda pair: pair[1], default=("hello", 0))
    if played.state.over:
        topic = "won" if played.state.winner == COMPUTER else "lost"
    elif any(move.side != COMPUTER for move in played.effects[at:]) or topic not in _sayable(
        played
    ):
        return None
    return say(f"talk-{level}-{topic}")


def _sayable(played: Playthrough) -> set[str]:
    yours, own = played.state.scores
    topics = {*TOPICS, *["waited"] * (played.record.level in PATIENT)}
    return topics - {"ahead" if own <= yours else "", "behind" if own >= yours else ""}


def _topics(before: Playthrough, played: Playthrough) -> list[str]:
    """Those that the last move gives cause for, the most pressing first."""
    move, turns = played.effects[-1], turns_of(played)
    own, scores = move.side == COMPUTER, played.state.scores
    if move.blasted:
        return ["bomb"] * (own and bool(move.found))
    if move.found:
        near = scores[move.side] + 1 == played.record.setup.field.needed
        return ["near" if own else "your-near"] * near
    found = len(found_in(turns[-1]))
    leads = [*accumulate(len(m.found) * (1 if m.side == move.side else -1) for m in played.effects)]
    overtook = found and leads[-1] > 0 >= leads[-1] - found and min(leads) < 0
    topics = {
        "regret": not own and found > 1 and len(turns) > 1 and turns[-2][-1].flooded,
        "ahead" if own else "behind": overtook,
        "streak" if own else "your-streak": found >= _STREAK,
        "waited": own and played.record.level in PATIENT and _waited(before, move.square),
    }
    return [topic for topic, is_so in topics.items() if is_so]


def _waited(before: Playthrough, square: int) -> bool:
    view = before.state.view()
    return square in waiting_moves(view, chances_or_estimate(view)[0])


def _mood(played: Playthrough) -> Mood:
    state, last = played.state, played.effects[-1] if played.effects else None
    yours, own = state.scores
    if state.over:
        return "pleased" if state.winner == COMPUTER else "beaten"
    if last and last.found:
        return "pleased" if last.side == COMPUTER else "worried"
    if state.turn == COMPUTER:
        return "thinking"
    if yours - own >= _WIDE_LEAD or yours + 1 == played.record.setup.field.needed:
        return "worried"
    return "pleased" if own - yours >= _WIDE_LEAD else "calm"
