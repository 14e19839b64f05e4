"""The mid-end. A tab is a stack of activities, and the top one has the field.

Nothing here outlasts a request: the page sends its tab and storage, and stores what comes back.
"""
