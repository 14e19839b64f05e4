"""A duel between two devices. docs/distance.md describes it.

`protocol/` is what both sides must agree on. The rest fits a match into a tab's session.
"""
