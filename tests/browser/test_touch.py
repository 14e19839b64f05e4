"""Looking around the field, with real touch events. None of it may make a move."""

import time

import pytest
from playwright.sync_api import expect

from support.player import DESKTOP, PHONE, SIDEWAYS, Player, prepare
from support.records import game_record, options, saved_game

HARD = saved_game(game_record(field="hard", digs=[0]))
VAST = "game=classic&field=60x60/700"

AT_REST = """() => new Promise((done) => {
  const wait = () => { clearTimeout(timer); timer = setTimeout(done, 400); };
  let timer;
  addEventListener("scroll", wait, true);
  wait();
})"""
SHOWS = """cell => {
  const [inner, outer] = [cell, frame].map((element) => element.getBoundingClientRect());
  return inner.left >= outer.left && inner.right <= outer.right
    && inner.top >= outer.top && inner.bottom <= outer.bottom;
}"""


class Hand:
    """Touches that carry their own times, so a busy machine does not change their speed."""

    def __init__(self, player):
        self.page = player.page
        self.session = self.page.context.new_cdp_session(self.page)
        self.clock = 0.0

    def send(self, kind, *points, after=None):
        self.clock = time.time() if after is None else self.clock + after
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": self.clock}
        self.session.send("Input.dispatchTouchEvent", event)

    def tap(self, point, after=None):
        self.send("Start", point, after=after)
        self.send("End", after=0.04)

    def swipe(self, start, by, steps, seconds=None):
        self.send("Start", start)
        for step in range(1, steps + 1):
            point = [at + far * step / steps for at, far in zip(start, by, strict=True)]
            self.send("Move", point, after=seconds and seconds / steps)
        self.send("End", after=seconds and 0.001)

    def spread(self, middle, start, end, steps):
        """Pinch, leaving both fingers down."""
        x, y = middle
        for step in range(steps + 1):
            half = (start + (end - start) * step / steps) / 2
            self.send("Move" if step else "Start", (x - half, y), (x + half, y))

    def rest(self):
        self.page.evaluate(AT_REST)


def move_count(player):
    return len(player.idle().played.record.moves)


def size(player):
    return player.cell(0).bounding_box()["width"]


def await_size(player, test):
    player.frame.wait_for_function(f"() => field.querySelector('[data-x]').offsetWidth {test}")


def square_at(player, point):
    return player.page.evaluate(
        "at => ({...document.elementFromPoint(...at).dataset})", list(point)
    )


def test_pans_at_every_speed_and_touches_that_stop_a_fling_make_no_move(play):
    player = play(VAST, device=PHONE)
    hand, frame = Hand(player), player["#frame"]
    expect(frame).to_have_attribute("data-cut", "right bottom")
    for speed, far in ((15, 30), (100, 60), (800, 150), (6000, 150)):
        gesture = {"x": 250, "y": 350, "xDistance": -far, "yDistance": -far, "speed": speed}
        hand.session.send("Input.synthesizeScrollGesture", gesture | {"gestureSourceType": "touch"})
    hand.swipe((250, 350), (-60, -60), steps=6, seconds=0.3)
    expect(frame).to_have_attribute("data-cut", "top right bottom left")
    hand.rest()
    panned = frame.evaluate("frame => frame.scrollTop")
    hand.swipe((250, 350), (-150, -150), steps=1)  # these may fling as far as an edge
    hand.swipe((250, 350), (-150, -150), steps=6)
    player.page.wait_for_function("panned => frame.scrollTop > panned", arg=panned)

    for held_ms in (0, 0, 0, 0, 600):
        hand.rest()
        frame.evaluate("frame => frame.scrollTo(0, 0)")
        hand.swipe((180, 450), (0, -200), steps=5, seconds=0.08)
        player.page.wait_for_function("() => frame.scrollTop > 220")  # further than the finger
        hand.send("Start", (180, 300))
        player.page.wait_for_timeout(held_ms)
        hand.send("End")
    assert move_count(player) == 0
    assert player.page.evaluate("[scrollX, scrollY]") == [0, 0]

    hand.rest()
    frame.evaluate("frame => frame.scrollTo(1e4, 1e4)")
    expect(frame).to_have_attribute("data-cut", "top left")
    hand.tap((180, 300))
    assert move_count(player) == 1


def test_a_pinch_sizes_the_field_about_the_fingers_and_moves_nothing_else(play):
    player = play("field=big", device=PHONE)
    hand, usual, middle = Hand(player), size(player), player.centre(6 * 16 + 9)
    under, tools = square_at(player, middle), player["#tools"].bounding_box()
    for steps in (1, 4, 20):
        hand.spread(middle, 60, 120, steps)
        await_size(player, f"== {2 * usual}")
        hand.send("End")
        assert square_at(player, middle) == under
        assert player["#tools"].bounding_box() == tools
        hand.spread(middle, 200, 30, steps)
        await_size(player, f"== {usual}")
        hand.send("End")

    hand.spread(middle, 20, 240, 5)
    await_size(player, "== 96")
    hand.send("End", (middle[0] - 120, middle[1]))  # one finger stays
    player.page.wait_for_timeout(600)
    hand.send("End")
    player.button("Enlarge the field").tap()
    await_size(player, f"== {usual}")
    assert player.page.evaluate("visualViewport.scale") == 1

    player.page.mouse.move(*middle)
    player.page.keyboard.down("Control")
    for _ in range(3):
        player.page.mouse.wheel(0, -120)
    await_size(player, f"> {1.5 * usual}")
    assert square_at(player, middle) == under
    assert move_count(player) == 0


def test_a_double_tap_on_a_fitted_field_only_zooms_but_quick_taps_all_count(play):
    player = play(device=PHONE, stored=HARD)
    hand, usual = Hand(player), size(player)
    for gap in (0.05, 0.3):
        player["#fit"].tap()
        await_size(player, f"< {usual}")
        hand.rest()
        point = player.centre(8 * 30 + 15)
        hand.tap(point)
        hand.tap(point, after=gap)
        await_size(player, f"== {usual}")
        assert player.cell(8 * 30 + 15).evaluate(SHOWS)
        assert move_count(player) == 1
        hand.rest()

    player["#tool"].tap()
    squares = [s for s in player.closed_safe() if s % 30 in (14, 15)][:8]
    for index, point in enumerate([player.centre(square) for square in squares]):
        hand.tap(point, after=0.02 if index else None)
    assert [move.square for move in player.idle().played.record.moves[1:]] == squares


def test_hard_is_turned_on_an_upright_screen_unless_the_player_says_not(play):
    player = play(device=PHONE, stored=HARD)
    frame, keyboard = player["#frame"], player.page.keyboard

    def is_turned():
        return player.centre(1)[0] == player.centre(0)[0]

    assert is_turned()
    expect(player.cell(31 + 1)).to_have_attribute("data-x", "2")
    expect(frame).to_have_attribute("data-cut", "bottom")
    player.field.locator('[tabindex="0"]').focus()
    for keys, square in (
        (("Home", "PageUp"), 0),
        (("ArrowRight",), 30),
        (("ArrowDown",), 31),
        (("End",), 15 * 30 + 1),
        (("PageDown",), 479),
    ):
        for key in keys:
            keyboard.press(key)
        expect(player.cell(square)).to_be_focused()
        assert player.cell(square).evaluate(SHOWS)
    expect(frame).to_have_attribute("data-cut", "top")

    player.page.set_viewport_size(SIDEWAYS["viewport"])
    await_size(player, "== 28")
    assert not is_turned()
    player.page.set_viewport_size({"width": 320, "height": 520})
    await_size(player, "== 19")
    assert frame.evaluate("frame => frame.scrollWidth == frame.clientWidth")
    player.from_menu("Settings", "Advanced")
    player.page.get_by_label("upright").uncheck()
    player.back_to_game()
    await_size(player, "== 28")
    assert not is_turned()


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_squares_keep_a_fixed_size_and_stars_come_into_view(play, device):
    player = play(device=device, stored=HARD | options(squareSize=48, pace=0))
    frame, box = player["#frame"], player["#frame"].bounding_box()
    assert size(player) == 48
    for marked in (".because", ".starred"):
        frame.evaluate("frame => frame.scrollTo(1e4, 1e4)")
        player['[data-action="hint"]'].click()
        assert player[marked].first.evaluate(SHOWS)
        assert frame.bounding_box() == box

    player.click(player.hidden_mines()[-1]).button("Review").click()
    player["#review-slider"].fill("1")
    expect(player[".starred"]).to_be_in_viewport(ratio=1)
    expect(player["#field .last"]).not_to_be_in_viewport()


def test_an_embed_lets_its_host_scroll_and_keeps_off_its_focus(new_profile, site_url):
    page = prepare(new_profile(**PHONE)).new_page()
    host = f"""<meta name="viewport" content="width=device-width"><body style="height: 4000px">
      <iframe src="{site_url}?players=2" style="width: 340px; height: 600px"></iframe><input>"""
    page.route("**/host", lambda route: route.fulfill(content_type="text/html", body=host))
    page.goto(f"{site_url.rstrip('/')}/host")
    player = Player(page, page.frames[1]).ready()
    hand = Hand(player)
    hand.swipe((180, 350), (0, -100), steps=5)
    page.wait_for_function("() => scrollY > 50")
    hand.rest()
    assert move_count(player) == 0

    def reloaded():
        page.reload()
        return Player(page, page.frames[1]).ready()

    player = reloaded()
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    player.field.locator('[tabindex="0"]').focus()
    page.keyboard.press("Home")
    page.evaluate("scrollTo(0, 300)")
    expect(reloaded().cell(6 * 13)).to_be_focused()
    assert page.evaluate("scrollY") == 300
