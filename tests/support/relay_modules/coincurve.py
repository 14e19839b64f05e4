"""What the relay uses of coincurve, which has no wheel for Python 3.14 and no offline build.

Both bind libsecp256k1, so the relay checks signatures as it would have. Only it sees this folder.
"""

from btclib_secp256k1 import ssa

PrivateKey = None  # imported, but a relay signs nothing


class PublicKeyXOnly:
    def __init__(self, key):
        self._key = key

    def verify(self, signature, message):
        return ssa.verify(message, self._key, signature)
