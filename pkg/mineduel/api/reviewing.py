"""Stepping through a game, judging its moves a few at a time, and playing on from one."""

from functools import lru_cache

from mineduel import referee
from mineduel.api.coaching import overlay_of
from mineduel.api.request import Json, Request
from mineduel.api.screen import position_of, screen_of
from mineduel.api.table import Table, read_table, table_of
from mineduel.errors import IllegalMoveError
from mineduel.referee import State

_CHECKPOINT = 64
"""Moves between the states that are kept, so that a long game costs little memory."""
_SQUARES_A_CALL = 10_000
"""Classic's moves are judged in batches of about this much field, to keep each call short."""


def position(request: Request) -> Json:
    """The position before the move with this index, or the last one."""
    text = request.text("record")
    moves = read_table(text).record.moves
    index = request.whole("index", 0, len(moves))
    state, following = _state_at(text, index), moves[index].square if index < len(moves) else None
    wanted = request.switch("chances") and state.layout and not state.over
    overlay = overlay_of(state.view()) if wanted else None
    return {
        "position": position_of(state),
        "over": state.over,
        "next": following,
        "overlay": overlay,
    }


def review(request: Request) -> Json:
    """Some steps, from this index on."""
    from mineduel.coach.review import review_move

    text = request.text("record")
    record = read_table(text).record
    index = request.whole("index", 0, len(record.moves))
    state = _state_at(text, index)
    batch = 1 if record.setup.game == "duel" else max(_SQUARES_A_CALL // state.grid.size, 1)
    steps = []
    for move in record.moves[index : index + batch]:
        before, state = state, referee.play(state, move)
        steps.append(review_move(before, move, state).flat())
    return {"steps": steps}


def summary(request: Request) -> Json:
    """Each side's skill and luck, from the steps that `review` gave."""
    from mineduel.coach.tally import Choice, describe, tally

    setup = read_table(request.text("record")).record.setup
    choices = [
        Choice(
            step.whole("side", 0, 1),
            step.fraction("chance"),
            step.fraction("loss"),
            step.switch("hit"),
            step.switch("mistake"),
        )
        for step in request.parts("steps")
    ]
    tallies = [tally(choices, side, setup.game) for side in range(1 if setup.solo else 2)]
    return {"sides": [describe(each, setup.game) for each in tallies]}


def retry(request: Request) -> Json:
    """The game as it stood before the move with this index."""
    text = request.text("record")
    table = read_table(text)
    index = request.whole("index", 0, len(table.record.moves))
    # Classic's mines were laid around its first dig, so that one stays.
    while index < len(table.record.moves) and _before_first_dig(table, _state_at(text, index)):
        index += 1
    again = table_of(table.record.again()._replace(moves=table.record.moves[:index]))
    if again.state.over:
        raise IllegalMoveError("the game is over at this point: step back to try again")
    return screen_of(again)


def _before_first_dig(table: Table, state: State) -> bool:
    return table.record.setup.game == "classic" and not state.opened and not table.record.imported


def _state_at(text: str, index: int) -> State:
    state = _checkpoints(text)[index // _CHECKPOINT]
    for move in read_table(text).record.moves[index - index % _CHECKPOINT : index]:
        state = referee.play(state, move)
    return state


@lru_cache(maxsize=1)
def _checkpoints(text: str) -> list[State]:
    record = read_table(text).record
    state = referee.begin(record.setup)
    kept = [state]
    for count, move in enumerate(record.moves, 1):
        state = referee.play(state, move)
        if count % _CHECKPOINT == 0:
            kept.append(state)
    return kept
