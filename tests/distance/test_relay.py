"""The tests' relay checks signatures, so a duel through it shows that the page's are sound."""

import hashlib
import json
import time

from btclib_secp256k1 import ssa
from websockets.sync.client import connect

from support.relay import Relay

# The secret 3 and its public key, from BIP 340's first test vector.
SECRET = (3).to_bytes(32)
PUBLIC = "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9"


def event(content, secret):
    fields = {"pubkey": PUBLIC, "created_at": int(time.time()), "kind": 1, "tags": []}
    fields["content"] = content
    text = json.dumps([0, *fields.values()], separators=(",", ":"))
    digest = hashlib.sha256(text.encode()).digest()
    return fields | {"id": digest.hex(), "sig": ssa.sign(digest, secret).hex()}


def test_the_relay_takes_only_what_its_author_signed(tmp_path):
    relay = Relay(tmp_path).start()
    try:
        with connect(relay.ready().url, proxy=None) as socket:
            for secret, taken in ((SECRET, True), ((4).to_bytes(32), False)):
                socket.send(json.dumps(["EVENT", event(secret.hex(), secret)]))
                kind, _, accepted, _ = json.loads(socket.recv(60))
                assert (kind, accepted) == ("OK", taken)
    finally:
        relay.kill()
