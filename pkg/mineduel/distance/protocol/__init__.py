"""What two devices must agree on. Any change here is a new version, and test vectors pin it."""

VERSION = 1
