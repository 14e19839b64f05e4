"""What two devices must agree on, as docs/distance.md describes it. It knows no session.

Any change here is a new version, and test vectors pin it. A match keeps its invitation's version.
"""

VERSION = 2
KINDS = {1: 30078, 2: 36463}
"""By version, the Nostr kind of its events."""
LIMITS = (0, 60, 3 * 86_400)
"""The seconds that a move may take, or 0 for no limit."""
