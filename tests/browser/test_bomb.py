"""Aiming and throwing by touch, mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from support.player import DESKTOP, PHONE


def behind(play, device):
    player = play("players=2&field=small&bombs=on", device=device)
    expect(player["#bomb"]).to_have_attribute("aria-disabled", "true")
    player.click(player.hidden_mines()[0]).click(player.closed_safe()[0])
    expect(player['.raised [data-bomb="ready"]']).to_be_visible()
    return player, player.hidden_mines()[-1]


def assert_thrown(player, aim):
    expect(player['[data-bomb="thrown"]']).to_be_visible()
    expect(player["#field .crater"]).to_have_count(25)
    assert [move[:2] for move in player.played.record.moves[2:]] == [("bomb", aim)]


def test_by_touch_one_tap_aims_and_a_second_throws(play):
    player, aim = behind(play, PHONE)
    player["#bomb"].tap()
    player.idle().tap(aim)
    expect(player["#field .aimed"]).to_have_count(25)
    player.button("Cancel").tap()
    expect(player["#field .aimed"]).to_have_count(0)
    player["#bomb"].tap()
    assert_thrown(player.idle().tap(aim).tap(aim), aim)
    assert_thrown(player.reload(), aim)


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_the_area_follows_the_pointer_or_the_cursor_and_escape_cancels(play, by):
    player, aim = behind(play, DESKTOP)
    keyboard = player.page.keyboard
    for key, in_hand in (("b", "true"), ("Escape", "false"), ("b", "true")):
        keyboard.press(key)
        expect(player["#bomb"]).to_have_attribute("aria-pressed", in_hand)
    player.cell(aim).hover() if by == "mouse" else player.key_to(aim)
    expect(player["#field .swept"]).to_have_count(25)
    for _ in range(2):
        player.idle().click(aim) if by == "mouse" else keyboard.press("Enter")
        expect(player["#field .aimed, #field .crater"]).to_have_count(25)
    assert_thrown(player, aim)
