"""Playing a game on this device."""
