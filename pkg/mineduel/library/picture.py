"""A game as a picture, in the meadow's colours. It shows what the page would."""

from mineduel.referee import State
from mineduel.session.present.cells import letters

TURF, SAND = ("#8ccb59", "#7fc04e"), ("#f8ebcd", "#f1e1bb")
DIGITS = ("#1454c2", "#1a6a1d", "#bb1a1a", "#6a1fa8", "#8a4500", "#00666e", "#1b1b1b", "#5d5d59")
INKS = dict(zip("12345678", DIGITS, strict=True))
INKS |= {"A": "#fb8122", "B": "#2570e8", "M": "#8a7d68", "X": "#d21e1e", "F": "#e02424"}

_PIXELS = 24


def ground(letter: str, x: int, y: int) -> str:
    """A square's colour."""
    return (TURF if letter in ".F" else SAND)[(x + y) % 2]


def as_svg(state: State) -> str:
    """For a notebook. A duel has its score above the field."""
    grid, parts = state.grid, []
    for square, letter in enumerate(letters(state)):
        x, y = grid.xy(square)
        parts.append(f'<path d="M{x} {y}h1v1h-1z" fill="{ground(letter, x, y)}"/>')
        if letter in "12345678":
            parts.append(_text(x + 0.5, y, letter, INKS[letter]))
        elif letter in INKS:
            parts.append(f'<circle cx="{x}.5" cy="{y}.5" r=".33" fill="{INKS[letter]}"/>')
    top = int(state.setup.players == 2)
    for side in range(2 * top):
        score = f"{'▸ ' * (side == state.turn)}{state.scores[side]}{' 💣' * state.bombs[side]}"
        parts.append(_text(grid.cols * (0.25 + side / 2), -1, score, INKS["AB"[side]]))
    cols, rows = grid.cols, grid.rows + top
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {-top} {cols} {rows}" '
        f'width="{cols * _PIXELS}" height="{rows * _PIXELS}" font-family="sans-serif" '
        f'font-size=".7" font-weight="bold" text-anchor="middle">{"".join(parts)}</svg>'
    )


def _text(x: float, row: int, words: str, ink: str) -> str:
    return f'<text x="{x}" y="{row + 0.75}" fill="{ink}">{words}</text>'
