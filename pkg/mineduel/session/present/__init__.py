"""The parts of a screen that activities share."""
