"""Why a game of Classic took the time that it did. docs/coach.md has the method."""
