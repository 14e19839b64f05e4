"""The bare protocol of a match, over a network that drops, repeats and reorders messages."""

import json
from unittest.mock import patch

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.invitation import Invitation
from mineduel.fields import FIELDS, Field
from mineduel.rng import Rng

KEYS = [{"secret": "", "public": digit * 64} for digit in "ab"]


class Peer:
    """It keeps nothing but its stored text, so it restarts between any two steps."""

    def __init__(self, seat, seed):
        invitation = Invitation(KEYS[0]["public"], "ticket", "small", 0, "", [])
        self.stored = json.dumps(protocol.new_match(invitation, KEYS[seat], "", f"{seed} {seat}"))
        self.key, self.records = KEYS[seat]["public"], {}

    def step(self, deed, crashes):
        """Gives a message. A crash comes before the store, or between that and the sending."""
        match = json.loads(self.stored)
        deed(match)
        match["serial"] += 1
        if crashes == 1:
            return None
        self.stored = json.dumps(match)
        for game in match["games"]:
            if (played := games.standing(game)) and played.state.over:
                self.records[game["number"]] = played.text()
        return json.dumps(protocol.account(match)) if match["peer"] and crashes != 2 else None


def act(match, rng, last_game):
    game = protocol.current(match)
    if games.may_move(game):
        games.move(game, rng.choice(games.standing(game).state.view().closed_squares()))
    elif game["record"] and not rng.below(150):
        games.give_up(game, "resigned")
    elif game["number"] < last_game:
        protocol.rematch(match, str(rng.seed()))


def hearing(sender, text):
    return lambda match: protocol.hear(match, sender, protocol.read_account(match, sender, text))


@patch.dict(FIELDS["duel"], small=Field(5, 5, 7))
def records_of_match(seed):
    """What each side holds after a game and a rematch on a tiny field, by the game's number."""
    rng, peers, flying = Rng(seed), [Peer(0, seed), Peer(1, seed)], []
    for _ in range(5000):
        if len(peers[0].records) == 2 and peers[0].records == peers[1].records:
            break
        side, deed = rng.below(2), lambda match, rng=rng: act(match, rng, 1)
        if flying and rng.below(3):
            side, text = flying.pop(rng.below(len(flying)))
            flying += [(side, text)] * (rng.below(6) == 0)
            deed = hearing(peers[1 - side].key, text)
        if (text := peers[side].step(deed, rng.below(20))) and rng.below(10) < 6:
            flying.append((1 - side, text))
    return [peer.records for peer in peers]
