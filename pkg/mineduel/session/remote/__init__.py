"""Facing a friend at a distance."""
