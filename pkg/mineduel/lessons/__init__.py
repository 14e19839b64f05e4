"""Lessons and puzzles. Each is a task on a view, and its answers come from exact counting."""
