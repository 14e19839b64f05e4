"""Messages are dropped, repeated, delayed and reordered, and either side restarts at any point."""

import json

import pytest

from mineduel.rng import Rng
from support.far import Side, exchange
from support.lossy import records_of_match


def test_a_hundred_games_end_with_equal_records():
    """`build.py bench lossy` plays a thousand."""
    endings = set()
    for seed in range(50):
        host, guest = records_of_match(seed)
        assert host == guest
        assert len(host) == 2
        endings |= {"resigned" in record for record in host.values()}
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
    [ann], [bob] = (
        [s.device.stored(f"past.{g}") for g in s.tab.listed("review_past")] for s in sides
    )
    assert (ann["record"], ann["names"]) == (bob["record"], ["Ann", "Bob"])
    for posts in sent:
        moves = [json.loads(post["text"])["games"][0]["moves"] for post in posts]
        assert all(each == moves[-1][: len(each)] for each in moves), "no move is ever taken back"
        assert [post["at"] for post in posts] == sorted({post["at"] for post in posts})
