"""Hints and reviews. The coach reasons from the view, as a player does."""
