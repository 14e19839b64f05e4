"""What a device remembers: the stored types, their migrations, and how two copies merge.

Values here are never changed in place: each function gives a new one.
"""
