"""Messages are dropped, repeated, delayed and reordered, and either side restarts at any point."""

import json

import pytest

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.invitation import Invitation
from mineduel.fields import FIELDS, Field
from mineduel.rng import Rng
from support.far import Side, exchange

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


@pytest.mark.parametrize("batch", range(10))
def test_a_thousand_games_end_with_equal_records(batch, monkeypatch):
    monkeypatch.setitem(FIELDS["duel"], "small", Field(5, 5, 7))
    endings = set()
    for seed in range(50 * batch, 50 * batch + 50):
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
        assert peers[0].records == peers[1].records
        assert len(peers[0].records) == 2
        endings |= {"resigned" in record for record in peers[0].records.values()}
    assert endings == {True, False}


@pytest.mark.parametrize("seed", range(8))
def test_whole_sessions_survive_reloads_full_storage_and_long_silences(seed):
    rng, sides = Rng(seed), [Side(0, "Ann", field="small"), Side(1, "Bob")]
    sides[1].join(sides[0].invite())
    flying, sent = [], [[], []]
    while not all(side.tab.panel["result"] for side in sides):
        seat, fate = rng.below(2), rng.below(30)
        side = sides[seat]
        side.device.refuses = lambda _key, full=fate == 0: full
        if fate == 1:
            side.reload()
        elif fate < 5:
            side.wait(rng.choice([7_000, 30_000, 3_600_000]))
        elif flying and fate % 2:
            to, post = flying.pop(rng.below(len(flying)))
            sides[to].deliver(post, sides[1 - to])
        elif side.played and not side.played.state.over:
            side.try_move(rng.choice(side.played.state.view().closed_squares()))
        if side.post and side.post not in sent[seat]:
            sent[seat].append(side.post)
            flying += [(1 - seat, side.post)] * rng.below(3)
    for side in sides:
        side.device.free()
        side.wait(1)
    exchange(*sides)
    [ann], [bob] = ([s.device.stored(f"past.{g}") for g in s.tab.listed("review_past")] for s in sides)
    assert (ann["record"], ann["names"]) == (bob["record"], ["Ann", "Bob"])
    for posts in sent:
        moves = [json.loads(post["text"])["games"][0]["moves"] for post in posts]
        assert all(each == moves[-1][: len(each)] for each in moves), "no move is ever taken back"
        assert [post["at"] for post in posts] == sorted({post["at"] for post in posts})
