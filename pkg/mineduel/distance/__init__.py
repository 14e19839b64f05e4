"""What two devices must agree on, as docs/distance.md describes it. It knows no session.

Any change here is a new version, and test vectors pin it.
"""

VERSION = 1
