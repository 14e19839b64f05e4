"""Positions from Classic games in which no square is safe."""

from functools import cache

from mineduel.bots.guesser import best_guess
from mineduel.referee import Move, Setup, begin, play
from mineduel.solver.exact import solve


@cache
def forced_guesses(field, games):
    """Where the guesser had to guess, in the games with the first so many seeds."""
    views = []
    for seed in range(games):
        state = play(begin(Setup("classic", 1, field, seed)), Move("dig", field.grid.square(3, 3)))
        while not state.over:
            chances = solve(view := state.view()).chances
            if not (squares := [s for s in view.closed_squares() if not chances[s]]):
                views.append(view)
            for square in squares or [best_guess(view).square]:
                if not state.over and square in state.view().closed_squares():
                    state = play(state, Move("dig", square))
    return views
