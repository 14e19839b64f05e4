"""Games, positions and boards as text."""
