"""The lesson that a lost game calls for, from the faults that a review would find first."""

from collections import Counter

from mineduel import referee
from mineduel.coach.wording import explain
from mineduel.grid import Square
from mineduel.playthrough import Playthrough
from mineduel.referee import Effects
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.proofs import simplest_proof
from mineduel.solver.waiting import waiting_moves
from mineduel.view import View

_POORER = 0.1
"""A guess with this much less chance than the best is a poor one."""


def lesson_for(played: Playthrough) -> str | None:
    """None if side 0 only had bad luck."""
    state, faults = referee.begin(played.record.setup), Counter[str | None]()
    for move, effects in zip(played.record.moves, played.effects, strict=True):
        before, state = state, referee.play(state, move)
        if effects.ended == "blast" and before.opened:
            return _after_a_blast(before.view(), effects)
        if played.rules.seeks_mines and effects.side == 0:
            faults[_after_a_turn(before.view(), state.view(), effects)] += 1
    if state.bombs[0]:
        return "bomb"  # it lost with its bomb in hand
    del faults[None]
    return max(faults, key=faults.__getitem__, default=None)


def _after_a_turn(view: View, left: View, move: Effects) -> str | None:
    chances = chances_or_estimate(view)[0]
    if move.blasted or chances[move.square] == 1:
        return None
    if sure := _with_chance(view, chances, 1):
        return "count" if simplest_proof(view, sure, mine=True).counts_mines else "collect"
    if move.found or not _with_chance(left, chances_or_estimate(left)[0], 1):
        return None
    if waiting_moves(view, chances):
        return "wait"
    best = max(chances[square] for square in view.closed_squares())
    return "odds" if move.flooded or best - chances[move.square] >= _POORER else None


def _after_a_blast(view: View, move: Effects) -> str | None:
    chances = chances_or_estimate(view)[0]
    if move.square not in move.dug:
        return "chord"
    is_proved = chances[move.square] == 1
    if not (sure := [move.square] if is_proved else _with_chance(view, chances, 0)):
        least = min(chances[square] for square in view.closed_squares())
        return "guess" if chances[move.square] - least >= _POORER else None
    proof = simplest_proof(view, sure, is_proved)
    if proof.counts_mines:
        return "counter"
    if len(explain(view, proof, is_proved)) > 1:  # it names a wall
        return "walls"
    return "numbers" if len(proof.numbers) <= (1 if is_proved else 2) else "subtract"


def _with_chance(view: View, chances: list[float], chance: int) -> list[Square]:
    return [square for square in view.closed_squares() if chances[square] == chance]
