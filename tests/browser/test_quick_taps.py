"""A tap shows at once, and is never lost."""

from itertools import accumulate

from playwright.sync_api import expect

from support.player import Player
from support.records import game_record, saved_game

BEGUN = saved_game(game_record(field="hard", digs=[255]))
# Gives the time of each release.
BURST = """async (squares) => {
  const [cells, times] = [document.querySelectorAll("[role=gridcell]"), []];
  for (const square of squares) {
    const { x, y } = cells[square].getBoundingClientRect();
    const where = { bubbles: true, clientX: x + 5, clientY: y + 5 };
    cells[square].dispatchEvent(new MouseEvent("mousedown", { ...where, buttons: 1 }));
    times.push(performance.now());
    cells[square].dispatchEvent(new MouseEvent("mouseup", where));
    await new Promise((done) => setTimeout(done, 1000 / 15));
  }
  return times;
}"""


def numbered(player):
    """Closed squares that open nothing but themselves."""
    state = player.state
    return state.grid.members(state.layout.safe & ~state.layout.blanks & ~state.opened)


def test_a_press_shows_nothing_and_its_release_does_not_wait_for_the_move(play):
    player = play(stored=BEGUN)
    mine, before = player.hidden_mines()[0], player.states()
    player.hold_replies()
    player.page.mouse.move(*player.centre(mine))
    player.page.mouse.down()
    player.page.keyboard.press("m")  # its reply comes after what the press foresaw
    player.await_held_reply()
    assert player.states() == before
    player.release_replies()
    player.page.mouse.move(0, 0)
    player.page.mouse.up()

    safe = numbered(player.idle())[0]
    player.hold_replies()
    player.cell(safe).click()
    expect(player.cell(safe)).to_have_attribute("data-state", "open")
    assert len(player.played.record.moves) == 1
    player.release_replies()
    assert [move.square for move in player.idle().played.record.moves] == [255, safe]


def test_a_burst_keeps_its_order_and_times_though_the_engine_lags(play):
    player = play(stored=BEGUN)
    squares = numbered(player)[::-1][:15]
    player.hold_replies()
    times = player.page.evaluate(BURST, squares)
    player.release_replies()
    moves = player.idle().played.record.moves[1:]
    assert [move.square for move in moves] == squares
    for recorded, real in zip(accumulate(move.wait for move in moves[1:]), times[1:], strict=True):
        assert abs(recorded - (real - times[0])) < 1000 / 15


def test_taps_that_were_not_answered_outlive_a_reload_and_a_closed_page(play):
    player = play(stored=BEGUN)
    squares, url = numbered(player)[:4], player.page.url
    player.hold_replies()
    player.page.evaluate(BURST, squares[:2])
    player.reload().hold_replies()
    player.page.evaluate(BURST, squares[2:])
    player.page.goto("about:blank")
    again = Player(player.page.context.new_page()).visit(url)
    assert [move.square for move in again.played.record.moves] == [255, *squares]
