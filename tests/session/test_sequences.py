"""Seeded sequences of tabs, reloads, imports, failed writes and changes of date.

The test keeps its own ledger of every Classic game for one that it has moved in.
"""

from contextlib import suppress

import pytest

from mineduel.errors import IllegalMoveError
from mineduel.locales import english
from mineduel.rng import Rng
from mineduel.storage import results, shelf
from support.device import DAY, Device

FIELD = "6x5/6"
ADDRESSES = [{}, {"game": "classic", "field": FIELD}, {"game": "duel", "field": "small"}]
ADDRESSES += [{"game": "classic", "field": "daily"}]


class Run:
    def __init__(self, seed):
        self.rng, self.device = Rng(seed), Device(seed=seed)
        self.begun, self.dailies, self.files = set(), set(), []
        self.device.open(**ADDRESSES[1])

    def note(self, tab):
        record = tab.record
        if record.setup.solo and record.moves and "known" not in record.marks:
            (self.begun if record.day is None else self.dailies).add(tab.id)

    def step(self):
        rng, device = self.rng, self.device
        tab = rng.choice(device.tabs)
        deeds = [
            *[lambda: self.play(tab)] * 10,
            *[lambda: tab.choose(**ADDRESSES[1])] * 3,
            lambda: tab.do("again"),
            lambda: tab.do("daily", game=None),
            lambda: tab.do("resume", game=rng.choice(tab.listed("resume") or ["gone"])),
            lambda: tab.visit(**rng.choice(ADDRESSES)),
            tab.reload,
            lambda: len(device.tabs) < 4 and device.open(**rng.choice(ADDRESSES)),
            lambda: len(device.tabs) > 1 and not tab.unsaved and tab.close(),
            lambda: self.files.append(device.export()),
            lambda: self.files and tab.import_data(rng.choice(self.files), agreed=True),
            self.jam,
            device.free,
            lambda: setattr(device, "now", device.now + rng.below(DAY)),
        ]
        with suppress(IllegalMoveError):
            rng.choice(deeds)()

    def jam(self):
        word = self.rng.choice(["", "profile", "game."])
        self.device.refuses = lambda key: word in key

    def play(self, tab):
        if not tab.do("refresh").wait().state.over:
            fate = self.rng.below(8)
            (tab.win if fate == 0 else tab.lose if fate == 1 else tab.dig)()
            self.note(tab)

    def settle(self):
        self.device.free()
        for tab in self.device.tabs * 2:
            tab.do("refresh")
        for tab in list(self.device.tabs):
            assert tab.unsaved == {}
            tab.close()
        return self.device.open(game="duel", field="big")


@pytest.mark.parametrize("seed", range(12))
def test_every_begun_game_is_reachable_or_counted_and_none_twice(seed, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_UNFINISHED", 4)
    monkeypatch.setattr(shelf, "MOST_FINISHED", 3)
    run = Run(seed)
    for _ in range(150):
        run.step()
    tab = run.settle()
    reachable = set(tab.listed("resume"))
    profile = run.device.stored("profile")
    for game in run.begun | run.dailies:
        assert (game in reachable) != results.has_ended(profile, game)

    for game in reachable & run.begun:
        tab.do("resume", game=game).win()
    cards = {english(card["name"]): card for card in tab.ask("statistics")["cards"]}
    games = [english(cards[name]["figures"][0]["value"]) for name in cards if name != "Daily"]
    assert sum(map(int, games)) == len(run.begun) > 0
    assert tab.row("Classic")[0] == len(run.dailies)
