"""The mid-end: which game is on the table, what may be done now, and what just happened.

An operation is a function of a `Session` and its own arguments. A session lasts for one request:
the page sends what its tab and its storage hold, and stores what comes back.
"""
