"""What a device remembers between games, and how two copies of it merge.

Values here are never changed in place: each function gives a new one.
"""
