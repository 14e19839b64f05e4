"""Puzzles are found by playing games, and keeping a position that makes a fair one."""

from collections.abc import Iterator

from mineduel import bots, referee
from mineduel.bots.guesser.comparison import winning_chances
from mineduel.fields import FIELDS, Field
from mineduel.grid import Square
from mineduel.lessons.kinds import Kind
from mineduel.lessons.puzzles import Puzzle, puzzle_of
from mineduel.referee import Move, Setup, State
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from mineduel.solver.proofs import number_at, numbers_beside, simplest_proof
from mineduel.solver.waiting import waiting_moves
from mineduel.view import FOUND, View

GAMES_TRIED = 12
"""For the difficulty that is wanted, before the nearest will do."""

CLASSIC = Field(9, 9, 17)
MOST_ANSWERS = 5
_MOST_LAYOUTS = 60
_CLEAR_LEAD = 0.03
"""In the chance of winning. Nobody could be expected to see a smaller one."""


def make(kind: Kind, difficulty: int, rng: Rng) -> Puzzle:
    """A puzzle of about this difficulty."""
    best, games = None, 0
    while not (best and (best.difficulty == difficulty or games >= GAMES_TRIED)):
        found, games = from_one_game(kind, difficulty, rng), games + 1
        if found and (not best or is_nearer(found.difficulty, best.difficulty, difficulty)):
            best = found
    return best


def is_nearer(difficulty: int, other: int, wanted: int) -> bool:
    """Whether the first would suit better."""
    return abs(difficulty - wanted) < abs(other - wanted)


def from_one_game(kind: Kind, difficulty: int, rng: Rng) -> Puzzle | None:
    """The nearest to this difficulty that a fresh game offers."""
    views = _duel(kind, rng) if kind in ("mine", "wait") else _classic(kind, rng)
    fair = [puzzle for view in views if (puzzle := puzzle_of(view, kind)) and _is_fair(puzzle)]
    shuffled = rng.sample(fair, len(fair))
    return min(shuffled, key=lambda puzzle: abs(puzzle.difficulty - difficulty), default=None)


def _is_fair(puzzle: Puzzle) -> bool:
    """Whether a blind tap would most likely miss."""
    closed = len(puzzle.view.closed_squares())
    return len(puzzle.answers) <= min(MOST_ANSWERS, closed // 3)


def _duel(kind: Kind, rng: Rng) -> Iterator[View]:
    """Easy mines and waiting moves are used first, which leaves the hard ones standing alone."""
    state = referee.begin(Setup("duel", 2, FIELDS["duel"]["small"], rng.seed()))
    while not state.over:
        view = state.view()
        chances = solve(view).chances
        sure = _with_chance(view, chances, 1)
        waits = waiting_moves(view, chances) if kind == "wait" and not sure else []
        if sure if kind == "mine" else 0 < len(waits) <= MOST_ANSWERS:
            yield view
        if sure or waits:
            square = simplest_proof(view, sure or waits, bool(sure)).square
        else:
            square = bots.choose("hard", view, rng).square
        state = dug(state, [square])


def _classic(kind: Kind, rng: Rng) -> Iterator[View]:
    """A game in which every guess is lucky."""
    state = referee.begin(Setup("classic", 1, CLASSIC, rng.seed()))
    state = dug(state, [rng.below(CLASSIC.grid.size)])
    while state.layout and not state.over:
        view = state.view()
        chances = solve(view).chances
        if not (safe := _with_chance(view, chances, 0)):
            if kind == "guess" and _has_clear_best(view):
                yield view
            lucky = view.grid.members(view.closed & state.layout.safe)
            safe = [min(lucky, key=chances.__getitem__)]
        elif kind == "safe":
            yield (flagged := _with_plain_mines(view))
            plain = [square for square in safe if _beside_full_number(flagged, square)]
            safe = plain or [simplest_proof(flagged, safe, mine=False).square]
        state = dug(state, safe)


def _with_chance(view: View, chances: list[float], chance: int) -> list[Square]:
    return [square for square in view.closed_squares() if chances[square] == chance]


def dug(state: State, squares: list[Square]) -> State:
    """After digging those that are still closed."""
    for square in squares:
        if not state.over and square in state.view().closed_squares():
            state = referee.play(state, Move("dig", square))
    return state


def _with_plain_mines(view: View) -> View:
    """With the mines marked that one number proves, as a player would have flagged them."""
    numbers = [number_at(view, at) for at, cell in enumerate(view.cells) if cell.isdigit()]
    for square in {s for closed, lacking in numbers if lacking == len(closed) for s in closed}:
        view = view.showing(square, FOUND)
    return view


def _beside_full_number(view: View, square: Square) -> bool:
    return any(not number_at(view, place).lacking for place in numbers_beside(view, square))


def _has_clear_best(view: View) -> bool:
    ranked = sorted(set((winning_chances(view, _MOST_LAYOUTS) or {}).values()))
    return len(ranked) > 1 and ranked[-1] - ranked[-2] >= _CLEAR_LEAD
