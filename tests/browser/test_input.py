"""The faults that players of other minesweepers report again and again."""

import pytest
from playwright.sync_api import expect

from mineduel.playthrough import played_through
from support.player import PHONE
from support.records import game_record, saved_game

CLASSIC = game_record(digs=[136])


@pytest.fixture
def phone(play):
    return play(device=PHONE, stored=saved_game(CLASSIC))


@pytest.fixture
def desk(play):
    return play(stored=saved_game(CLASSIC))


def moves(player):
    return [(move.kind, move.square) for move in player.idle().played.record.moves[1:]]


def number_with_one_mine(state):
    """An open 1, its mine, and its closed safe neighbours."""
    closed, mines = set(state.view().closed_squares()), set(state.grid.members(state.layout.mines))
    for square, cell in enumerate(state.view().cells):
        beside = closed.intersection(state.grid.neighbours[square])
        if cell == "1" and len(beside) >= 3:
            return square, (beside & mines).pop(), sorted(beside - mines)
    raise AssertionError("the fixed deal has no such number")


def test_a_long_press_changes_the_flag_exactly_once(phone):
    square = phone.closed_safe()[20]
    for presses, held_ms in enumerate((600, 1000, 3000), 1):
        phone.touch("Start", phone.centre(square))
        phone.page.wait_for_timeout(held_ms)  # the gesture itself, not a wait for the page
        expect(phone.cell(square)).to_have_attribute("data-state", ["closed", "flag"][presses % 2])
        menu_opens = phone.cell(square).evaluate(
            "c => c.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
        )
        phone.touch("End")
        assert not menu_opens
        assert moves(phone) == [("flag", square)] * presses
        assert phone.page.evaluate("getSelection().toString()") == ""


def test_a_long_press_in_a_duel_is_only_a_tap(play):
    player = play("players=2", device=PHONE)
    mine = player.hidden_mines()[0]
    player.touch("Start", player.centre(mine))
    player.page.wait_for_timeout(700)
    player.touch("End")
    expect(player.cell(mine)).to_have_attribute("data-state", "found")
    assert len(player.idle().played.record.moves) == 1


def test_slides_pinches_and_broken_touches_change_nothing_but_a_wobble_digs(phone):
    box = phone.cell(wobbled := phone.closed_safe()[20]).bounding_box()
    edge, y = box["x"] + box["width"] - 3, box["y"] + 9
    phone.touch("Start", (edge, y))
    phone.touch("Move", (edge + 7, y))
    phone.touch("End")
    expect(phone.cell(wobbled)).to_have_attribute("data-state", "open")

    x, y = phone.centre(phone.idle().closed_safe()[20])
    for distance in (13, 90):
        phone.touch("Start", (x, y))
        phone.touch("Move", (x + distance, y))
        phone.touch("End")
    phone.touch("Start", (x, y))
    phone.touch("Cancel")
    phone.touch("Start", (x, y))
    phone.set_visibility("hidden")
    phone.set_visibility("visible")
    phone.touch("End")
    for second_finger in ((x + 40, y + 40), (100, 20)):
        phone.touch("Start", (x, y))
        phone.touch("Start", (x, y), second_finger)
        for apart in (15, 0):
            phone.touch("Move", (x, y), (second_finger[0] + apart, second_finger[1]))
        phone.touch("End")
    phone.click(last := phone.closed_safe()[0])
    assert moves(phone) == [("dig", wobbled), ("dig", last)]


def test_a_mouse_acts_where_it_is_released(desk):
    mine, safe, mouse = desk.hidden_mines()[0], desk.closed_safe()[-1], desk.page.mouse
    for released in ((2, 2), desk.centre(safe)):
        mouse.move(*desk.centre(mine))
        mouse.down()
        expect(desk.cell(mine)).to_contain_class("pressed")
        mouse.move(*released)
        mouse.up()
    assert moves(desk) == [("dig", safe)]


def test_the_right_button_flags_on_press_so_one_stroke_flags_and_chords(desk):
    number, mine, safe = number_with_one_mine(desk.state)
    mouse = desk.page.mouse
    mouse.move(*desk.centre(safe[0]))
    mouse.down()
    mouse.down(button="right")  # both buttons, which never flag
    mouse.up()
    mouse.up(button="right")
    assert desk.idle().states()[safe[0]] == "closed"

    mouse.move(*desk.centre(mine))
    mouse.down(button="right")
    expect(desk.cell(mine)).to_have_attribute("data-state", "flag")
    mouse.move(*desk.centre(number))
    mouse.down()
    expect(desk.cell(safe[0])).to_contain_class("pressed")
    mouse.up()
    mouse.up(button="right")
    assert moves(desk)[-2:] == [("flag", mine), ("chord", number)]


@pytest.mark.parametrize("buttons", [("left", "right"), ("right", "left"), ("middle",)])
def test_both_buttons_or_the_middle_one_chord(desk, buttons):
    number, mine, _ = number_with_one_mine(desk.state)
    desk.click(mine, button="right").page.mouse.move(*desk.centre(number))
    for step in (desk.page.mouse.down, desk.page.mouse.up):
        for button in buttons:
            step(button=button)
    assert moves(desk) == [("flag", mine), ("chord", number)]


def test_a_slow_press_on_a_number_chords_when_it_ends(phone):
    number, mine, _ = number_with_one_mine(phone.state)
    phone.click(mine, button="right").touch("Start", phone.centre(number))
    phone.page.wait_for_timeout(700)
    assert moves(phone) == [("flag", mine)]
    phone.touch("End")
    assert moves(phone) == [("flag", mine), ("chord", number)]


def test_a_flagged_square_stays_shut_under_tap_click_and_key(phone):
    mine = phone.hidden_mines()[0]
    phone.click(mine, button="right").tap(mine).click(mine)
    for key in ("Enter", "Space", "d", "c"):
        phone.page.keyboard.press(key)
    assert moves(phone) == [("flag", mine)]


@pytest.mark.parametrize("flagging", [False, True])
def test_a_chord_needs_exactly_its_flags(phone, flagging):
    number, mine, safe = number_with_one_mine(played_through(CLASSIC).state)
    opened = phone.state.opened
    if flagging:
        phone["#tool"].tap()
    assert phone.tap(number).state.opened == opened
    phone.click(mine, button="right").click(safe[0], button="right")
    assert phone.tap(number).state.opened == opened
    states = phone.click(safe[0], button="right").tap(number).states()
    assert {states[square] for square in safe} == {"open"}


def test_fast_clicks_are_all_applied_in_order_until_the_game_ends(desk):
    mines, blanks = desk.hidden_mines(), desk.state.grid.members(desk.state.layout.blanks)
    beside_blank = {n for blank in blanks for n in (blank, *desk.state.grid.neighbours[blank])}
    safe = [square for square in desk.closed_safe() if square not in beside_blank][:12]
    desk.hold_replies()
    for square in [*safe[:10], mines[0], *safe[10:]]:
        desk.page.mouse.click(*desk.centre(square))
    desk.release_replies()
    assert moves(desk) == [("dig", square) for square in [*safe[:10], mines[0]]]
    for square in safe[10:]:
        desk.click(square)
    assert len(moves(desk)) == 11
    expect(desk["#message"]).to_contain_text("You hit a mine")


def test_input_during_the_computers_turn_is_dropped(play):
    player = play(stored=saved_game(game_record("duel", level="easy")))
    miss, mines = player.closed_safe()[0], player.hidden_mines()
    player.hold_replies()
    for square in (miss, mines[0]):
        player.page.mouse.click(*player.centre(square))
    player.await_held_reply()
    player.page.evaluate("gate.shift()()")
    expect(player.field).to_have_attribute("data-turn", "1")
    player.page.mouse.click(*player.centre(mines[1]))
    player.release_replies()
    assert player.idle().state.scores[0] == 0
    expect(player.field).to_have_attribute("data-turn", "0")


def test_a_late_reply_does_not_touch_the_new_game(desk):
    desk.hold_replies()
    desk.cell(desk.hidden_mines()[0]).click()
    desk.await_held_reply()
    desk.button("New game").click()
    desk.release_replies()
    assert set(desk.idle().states()) == {"closed"}
    assert not desk.played.record.moves


def test_a_stray_tap_cannot_destroy_a_game(phone):
    for mine in phone.hidden_mines()[:4]:  # a shorter game is not offered back
        phone.click(mine, button="right")
    while len(moves(phone)) < 8:
        phone.tap(phone.closed_safe()[0])
    before, record = phone.states(), phone.played.record
    strays = [
        lambda: phone.button("New game").tap(),
        lambda: phone.choose(game="duel"),
        lambda: phone.choose(players=2),
        lambda: phone.choose(field="hard"),
    ]
    for stray in strays:
        stray()
        assert phone.idle().states() != before
        phone.button("Bring back").tap()
        assert phone.idle().states() == before

    phone.button("New game").tap()
    phone.idle().tap(0).reload().from_menu("Bring back the previous game")
    assert phone.idle().played.record == record


def test_no_marker_survives_into_the_next_game(play):
    player = play(stored=saved_game(game_record(players=2, digs=[136])))
    player.click(player.closed_safe()[0], button="right").click(player.hidden_mines()[0])
    marked = "#field :is([data-mark], svg, .last, .fresh, .pressed, .pending)"
    assert player[marked].count() > 40
    player.button("Play Again").click()
    assert player.idle()[marked].count() == 0
    assert player.field.text_content() == ""
