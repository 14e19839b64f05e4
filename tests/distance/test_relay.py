"""The tests' relay checks signatures, so a duel through it shows that the page's are sound."""

import json
import time

from websockets.sync.client import connect

from support.relay import Relay
from support.signing import signed

# The secret 3 and its public key, from BIP 340's first test vector.
SECRET = (3).to_bytes(32)
PUBLIC = "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9"


def test_the_relay_takes_only_what_its_author_signed(tmp_path):
    relay = Relay(tmp_path).start()
    try:
        with connect(relay.ready().url, proxy=None) as socket:
            for secret, taken in ((SECRET, True), ((4).to_bytes(32), False)):
                event = signed(secret, PUBLIC, int(time.time()), 1, [], secret.hex())
                socket.send(json.dumps(["EVENT", event]))
                kind, _, accepted, _ = json.loads(socket.recv(60))
                assert (kind, accepted) == ("OK", taken)
    finally:
        relay.kill()
