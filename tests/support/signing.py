"""Nostr events, signed with no browser."""

import hashlib
import json

from btclib_secp256k1 import ssa, xonly


def public_of(secret):
    return xonly.from_prvkey(secret)[0].hex()


def signed(secret, author, at, kind, tags, content):
    fields = {"pubkey": author, "created_at": at, "kind": kind, "tags": tags, "content": content}
    text = json.dumps([0, *fields.values()], separators=(",", ":"))
    digest = hashlib.sha256(text.encode()).digest()
    return fields | {"id": digest.hex(), "sig": ssa.sign(digest, secret).hex()}
