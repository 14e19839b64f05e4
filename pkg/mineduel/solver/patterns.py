"""The kinds of proof, by the names that speed players give them."""

from typing import Literal, get_args

Pattern = Literal["one", "1-1", "1-2-1", "1-2", "set", "count"]
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
"""Where two would do, the earlier is taken."""
