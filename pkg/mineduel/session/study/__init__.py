"""A position to solve: a lesson's, a puzzle, a mistake from a review, or somebody else's."""
