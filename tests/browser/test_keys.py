"""Letter keys under other layouts, rebinding them, and where the focus is."""

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.records import game_record, options, saved_game

CLASSIC = saved_game(game_record(digs=[136]))


@pytest.fixture
def desk(play):
    player = play(stored=CLASSIC)
    player.field.locator('[tabindex="0"]').focus()
    return player


def test_letters_follow_a_latin_layout_and_their_place_in_any_other(desk):
    session, mine = desk.page.context.new_cdp_session(desk.page), desk.hidden_mines()[0]

    def press(key, code):
        for kind in ("keyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
        return desk.idle()

    desk.key_to(mine)
    for key, code, state in (
        ("\N{CYRILLIC SMALL LETTER A}", "KeyF", "flag"),
        ("y", "KeyF", "flag"),  # Dvorak
        ("f", "KeyY", "closed"),
        ("\N{DEVANAGARI VOWEL SIGN I}", "KeyF", "flag"),
        ("F", "KeyF", "closed"),
    ):
        assert press(key, code).states()[mine] == state
    press(";", "KeyZ")  # Dvorak
    expect(desk.button("Enlarge the field")).to_have_attribute("aria-pressed", "false")
    press("m", "Semicolon")  # AZERTY
    expect(desk.button("Mute")).to_have_attribute("aria-pressed", "true")


def test_keys_are_rebound_swapped_cleared_and_reset(desk):
    keyboard, mine = desk.page.keyboard, desk.hidden_mines()[0]
    desk.from_menu("Settings", "Advanced", "Change the keys")
    desk.button("Flag: F").click()
    expect(desk.button("Flag: Press a key")).to_be_focused()
    assert violations(desk.page) == []
    for key in ("Shift", "ArrowLeft", "Escape"):
        keyboard.press(key)
    for name, key in (("Flag: F", "g"), ("Dig: D", "g"), ("Pause: P", "Backspace")):
        desk.button(name).click()
        keyboard.press(key)
    for name in ("Dig: G", "Flag: D", "Pause: None"):
        expect(desk.button(name)).to_be_visible()
    keyboard.press("Escape")
    expect(desk["dialog"]).to_be_hidden()

    desk.go("play").field.locator('[tabindex="0"]').focus()
    desk.key_to(mine)
    for key in "pdf":
        keyboard.press(key)
    assert desk.idle().states()[mine] == "flag"
    assert desk.stored("settings")["values"]["keys"] == {"dig": "g", "flag": "d", "pause": ""}
    desk.from_menu("Settings", "Advanced", "Change the keys", "Use the usual keys")
    expect(desk.button("Flag: F")).to_be_visible()


def test_stored_keys_that_clash_or_make_no_sense_do_no_harm(play):
    player = play(stored=options(keys={"flag": "D", "hint": "enter", "fly": "c"}))
    player.from_menu("Settings", "Advanced", "Change the keys")
    for name in ("Flag: D", "Dig: None", "Hint: None", "Chord: C"):
        expect(player.button(name)).to_be_visible()


def test_the_focus_shows_on_the_last_move_and_returns_after_a_reload(play):
    desk = play("players=2")
    desk.field.locator('[tabindex="0"]').focus()
    square = desk.hidden_mines()[0]
    desk.key_to(square)
    desk.page.keyboard.press("Enter")
    for player in (desk.idle, desk.reload):
        cell = player().cell(square)
        expect(cell).to_be_focused()
        expect(cell).to_contain_class("last")
        expect(cell).to_have_css("outline-width", "3px")
        assert cell.evaluate("cell => getComputedStyle(cell, '::after').top") == "2px"
