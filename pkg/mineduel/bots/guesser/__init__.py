"""The best guess in Classic."""
