"""Fast hands: two thumbs at once, and double taps on things that change."""

import time

import pytest
from playwright.sync_api import expect

from support.player import DESKTOP, PHONE
from support.records import game_record, saved_game

BEGUN = saved_game(game_record(digs=[0]))
LONG_MS = 600


class Thumbs:
    def __init__(self, player):
        self.page, self.down = player.page, {}
        self.session = self.page.context.new_cdp_session(self.page)

    def send(self, kind, fingers):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return self

    def land(self, number, point):
        self.down[number] = point
        return self.send("touchStart", self.down)

    def move(self, number, by):
        self.down[number] = (self.down[number][0] + by, self.down[number][1])
        return self.send("touchMove", self.down)

    def lift(self, number):
        return self.send("touchEnd", {number: self.down.pop(number)})

    def wait(self, ms):
        self.page.wait_for_timeout(ms)  # how long a finger stays is the input here
        return self


def moves(player, count):
    player.page.wait_for_function(f"n => {RECORDED} >= n", arg=count)
    return [(move.kind, move.square) for move in player.idle().played.record.moves[1:]]


RECORDED = "document.querySelectorAll('[data-state=flag]').length"


@pytest.fixture
def flagging(play):
    """Taps flag, so that none can end the game or open another's square."""
    player = play(device=PHONE, stored=BEGUN)
    player["#tool"].tap()
    expect(player["#tool"]).to_have_attribute("aria-pressed", "true")
    return player, Thumbs(player), player.hidden_mines()


def test_overlapping_taps_all_count_in_the_order_of_their_landing(flagging):
    player, thumbs, squares = flagging
    size, points = player.cell(0).bounding_box(), [player.centre(s) for s in squares[:4]]
    thumbs.land(0, points[0]).land(1, points[1]).move(1, 3).lift(0).lift(1)
    thumbs.land(0, points[2]).land(1, points[3]).lift(1).lift(0)
    first, *_ = made = moves(player, 4)
    assert (first, sorted(made)) == (("flag", squares[0]), [("flag", s) for s in squares[:4]])
    assert player.cell(0).bounding_box() == size


def test_taps_count_beside_a_long_press_and_a_resting_thumb(flagging):
    player, thumbs, squares = flagging
    points = [player.centre(square) for square in squares[:4]]
    thumbs.land(0, points[0]).land(1, points[1]).lift(1).wait(LONG_MS).lift(0)
    assert sorted(moves(player, 2)) == [("flag", square) for square in squares[:2]]
    thumbs.land(0, (2, 630)).wait(LONG_MS).land(1, points[2]).lift(1)
    thumbs.land(1, points[3]).wait(LONG_MS).lift(1).lift(0)
    assert moves(player, 4)[2:] == [("flag", square) for square in squares[2:4]]


def test_a_pinch_that_hesitates_or_keeps_one_finger_still_makes_no_move(flagging):
    player, thumbs, squares = flagging
    one, other = player.centre(squares[8]), player.centre(squares[20])
    thumbs.land(0, one).land(1, other).wait(LONG_MS).lift(0).lift(1)
    thumbs.land(0, one).land(1, other).move(1, 20).move(1, -20).lift(1).wait(LONG_MS).lift(0)
    player.tap(squares[0])
    assert moves(player, 1) == [("flag", squares[0])]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_second_tap_does_not_fall_on_what_the_first_uncovered(play, device):
    player = play("field=small&players=2", device=device)
    send = Thumbs(player).session.send

    def twice(control):
        """Stamped, so that the two stay close in time however busy the machine."""
        box, when = control.bounding_box(), {"timestamp": time.time()}
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for _ in range(2):
            if device is PHONE:
                for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                    send("Input.dispatchTouchEvent", when | {"type": kind, "touchPoints": points})
            else:
                for kind in ("mousePressed", "mouseReleased"):
                    press = {"type": kind, "button": "left", "clickCount": 1}
                    send("Input.dispatchMouseEvent", when | point | press)

    twice(player["#chip"])
    expect(player["#new-game"]).to_be_visible()
    twice(player.button("Close"))
    expect(player["dialog"]).to_be_hidden()
    assert not player.idle().played.record.moves

    player.start_puzzles()
    player.button("Show answer").click()
    twice(player.button("Next puzzle"))
    expect(player.idle().button("Show answer")).to_be_visible()
    assert len(player.stored("learning")["tries"]) == 1
