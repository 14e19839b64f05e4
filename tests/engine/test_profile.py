"""Best times, statistics and daily attempts, through the page's door."""

import json
from itertools import count

import pytest

from mineduel.api.table import read_table
from support.door import SEED, ask, dealt

DAY = 86_400_000
CHRISTMAS = 20_812 * DAY
_ids = count()


class Device:
    """Keeps a profile as the page does."""

    def __init__(self, now=CHRISTMAS):
        self.profile, self.now = {}, now

    def ask(self, op, **details):
        self.now += 1
        reply = ask(op, profile=self.profile, now=self.now, **details)
        self.profile = reply.get("profile", self.profile)
        return reply

    def deal(self, game="classic", field="easy", level=None, boards=None):
        screen = dealt(game, 1, field, level, boards, profile=self.profile, now=self.now)
        return self.take(screen)

    def take(self, screen):
        self.screen, self.id = screen, f"{next(_ids):012}"
        return self

    def move(self, op, **details):
        since = self.screen["stage"]
        self.screen = ask(op, record=self.screen["record"], **details)
        self.standing = self.ask("settle", record=self.screen["record"], id=self.id, since=since)
        return self

    def dig(self, mine, ms=0):
        state = read_table(self.screen["record"]).state
        wanted = (state.layout.mines if mine else state.layout.safe) if state.layout else 1
        square = state.grid.members(wanted & state.view().closed)[0]
        return self.move("act", action="dig", square=square, time=ms)

    def win(self, ms=1000):
        while self.screen["stage"] != "over":
            if self.screen["computerToMove"]:
                self.move("computer", seed=SEED, time=0)
            else:
                self.dig(self.screen["choice"]["game"] == "duel", ms)
        return self

    def row(self, part, name, playing=""):
        return next(row for row in self.ask("overview", id=playing)[part] if row["name"] == name)


def test_only_a_faster_win_on_the_same_kind_of_board_replaces_a_best_time():
    device = Device()
    device.profile = {"later": "kept"}
    for field, boards, ms, is_best in [
        ("easy", None, 5000, True),
        ("easy", None, 6000, False),
        ("easy", "no-guess", 7000, True),
        ("12x7/9", None, 9000, True),
        ("9x9/10", None, 4000, True),
    ]:
        assert device.deal(field=field, boards=boards).win(ms).standing["newBest"] == is_best
    assert device.profile["best"] == {"easy": 4000, "easy no-guess": 7000, "12x7/9": 9000}
    assert device.profile["later"] == "kept"


def test_an_abandoned_game_is_played_and_not_won_and_ends_the_streak():
    device = Device().deal().win(3000).deal().win(2000).deal().dig(mine=False)
    assert device.row("fields", "easy", playing=device.id)["streak"] == 2
    device.deal().deal().move("act", action="flag", square=0)
    device.deal().win(4000).deal().dig(mine=False).dig(mine=True).deal().win(1000)
    assert device.row("fields", "easy") == {
        "name": "easy",
        "games": 6,
        "wins": 4,
        "losses": 2,
        "rate": 67,
        "streak": 1,
        "longest": 2,
        "fastest": [1000, 2000, 3000],
        "times": [3000, 2000, 4000, 1000],
    }


def test_settling_twice_counts_once():
    device = Device().deal().win()
    before = device.profile
    device.ask("settle", record=device.screen["record"], id=device.id, since="fresh")
    assert device.profile == before


def test_a_duel_counts_from_the_persons_first_move():
    device = Device().deal("duel", "small", "hard").win().deal("duel", "small", "hard")
    while device.screen["computerToMove"]:
        device.move("computer", seed=SEED, time=0)
    assert device.row("levels", "hard")["games"] == 1
    row = device.dig(mine=True).row("levels", "hard")
    assert (row["wins"], row["losses"]) == (1, 1)


def test_help_sets_no_time_and_a_known_field_is_not_counted_at_all():
    device = Device().deal().dig(mine=False)
    device.screen = ask("hint", record=device.screen["record"])["screen"]
    record = device.win().screen["record"]
    counted = device.profile
    assert (counted["best"], device.row("fields", "easy")["times"]) == ({}, [])
    for screen in (
        ask("retry", record=record, index=1),
        ask("follow", link=ask("share", record=record)["challenge"])["screen"],
        ask("load", bytes=b"b=1&m=00000000010000g80".hex())["screen"],
    ):
        assert device.take(screen).win().screen["assisted"]
        assert device.profile == counted


def test_merging_adds_two_devices_up_once_and_clearing_keeps_the_daily_attempts():
    phone = Device().deal().win(2000).deal(field="daily").win()
    desk = Device(CHRISTMAS + 9999).deal().win(3000)
    for _ in range(2):
        desk.ask("merge", other=phone.profile)
        phone.ask("merge", other=desk.profile)
        for device in phone, desk:
            row = device.row("fields", "easy")
            assert (row["games"], row["times"]) == (2, [2000, 3000])
    desk.ask("clear")
    assert desk.ask("overview", id="")["fields"] == []
    assert desk.deal(field="daily").screen["assisted"]


def test_the_results_card_measures_a_win_and_a_loss():
    device = Device().take(ask("load", bytes=b"7x1:u28".hex())["screen"])  # ..*.*..
    for action, square, ms in ("dig", 0, 0), ("flag", 2, 1000), ("dig", 3, 2000):
        assert device.move("act", action=action, square=square, time=ms).screen["measures"] is None
    won, lost = (
        ask("act", record=device.screen["record"], action="dig", square=square, time=4000)
        for square in (6, 4)
    )
    assert won["measures"] == {"bbbv": 3, "solved": 3, "rate": 0.75, "clicks": 4, "efficiency": 75}
    assert lost["measures"] == {"bbbv": 3, "solved": 2, "rate": 0.5, "clicks": 4, "efficiency": 50}


@pytest.mark.parametrize("game", ["classic", "duel"])
def test_only_a_days_first_attempt_counts_towards_the_streak(game):
    device = Device().deal(game, "daily")
    assert not device.screen["assisted"]
    assert "no help" in ask("hint", record=device.screen["record"])["error"]["message"]
    device.win(61_239).now += DAY
    outcome = (
        "duel, 2026-12-26: won 17 to 0"
        if game == "duel"
        else "Classic, 2026-12-26: cleared in 61.23 s"
    )
    result = device.deal(game, "daily").win(61_239).standing["daily"]
    assert result == {"streak": 2, "text": f"Mine Duel daily {outcome}. Streak: 2."}

    device.now += DAY
    assert device.deal(game, "daily").row("daily", game)["streak"] == 2
    first = device.dig(mine=game == "duel").id
    device.deal(game, "daily")
    assert (device.screen["assisted"], device.screen["attempt"]) == (True, first)
    assert device.win().standing["daily"] is None
    device.now += DAY
    assert device.row("daily", game) == {"name": game, "games": 3, "wins": 2, "streak": 0}


def test_the_daily_board_changes_at_midnight_utc_and_its_rival_replies_alike_to_all():
    times = (CHRISTMAS - 1, CHRISTMAS, CHRISTMAS + DAY - 9)
    eve, early, late = (Device(now).deal("duel", "daily") for now in times)
    assert eve.screen["cells"] != early.screen["cells"] == late.screen["cells"]
    record = early.dig(mine=False).screen["record"]
    replies = {ask("computer", record=record, seed=f"{n:032}", time=0)["last"] for n in range(9)}
    assert len(replies) == 1
    assert early.profile["first"] == {}


def test_a_profile_survives_json_and_stays_small():
    device = Device()
    for _ in range(120):
        device.deal(field="5x5/1").win()
    assert device.row("fields", "5x5/1")["games"] == 120
    assert len(json.dumps(device.profile)) < 4000
