"""Contrast, the keyboard and screen readers."""

import re

from playwright.sync_api import expect

from support.records import game_record, saved_game

CLASSIC = game_record(digs=[136])

DIGIT_COLOURS = """cell => [..."12345678"].map((mark) => {
  Object.assign(cell.dataset, { state: "open", mark });
  const { color, backgroundColor } = getComputedStyle(cell);
  return [color, backgroundColor];
})"""


def luminance(colour):
    channels = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_the_digits_differ_and_stand_out_in_both_themes(play):
    player = play()
    themes = []
    for scheme in ("light", "dark"):
        player.page.emulate_media(color_scheme=scheme)
        themes.append(player.cell(0).evaluate(DIGIT_COLOURS))
        assert len({ink for ink, _ in themes[-1]}) == 8
        for pair in themes[-1]:
            dark, light = sorted(map(luminance, pair))
            assert (light + 0.05) / (dark + 0.05) >= 4.5
    assert themes[0] != themes[1]


def test_classic_has_one_tab_stop_and_a_key_for_each_action(play):
    player = play(stored=saved_game(CLASSIC))
    keyboard, state = player.page.keyboard, player.state
    mines = player.hidden_mines()
    number = state.view().cells.index("1")
    (mine,) = set(state.grid.neighbours[number]).intersection(mines)
    safe = player.closed_safe()[-1]
    player['#field [tabindex="0"]'].focus()
    for square, key in (
        (mine, "f"),
        (number, "c"),
        (safe, "d"),
        (mines[-1], "t"),
        (mines[-1], " "),
    ):
        player.key_to(square)
        keyboard.press(key)
    played = [(move.kind, move.square) for move in player.idle().played.record.moves[1:]]
    assert played == [("flag", mine), ("chord", number), ("dig", safe), ("flag", mines[-1])]
    assert player['#field [tabindex="0"]'].count() == 1
    keyboard.press("Tab")
    expect(player["#panel"]).to_be_focused()
    keyboard.press("Shift+Tab")
    keyboard.press("n")
    assert set(player.idle().states()) == {"closed"}


def test_squares_moves_turns_and_results_are_spoken(play):
    player = play(stored=saved_game(game_record("duel", 2, "small")))
    log, mines = player.page.get_by_role("log"), player.hidden_mines()
    x, y = player.state.grid.xy(mines[0])
    place = f"row {y + 1}, column {x + 1}"
    expect(player.cell(mines[0])).to_have_accessible_name(f"closed, {place}")
    player.cell(mines[0]).evaluate("cell => cell.click()")
    expect(player.cell(mines[0])).to_have_accessible_name(f"Orange\u2019s mine, {place}")
    expect(log).to_contain_text(f"Orange found a mine at {place}. 1 to 0.")
    player.click(player.closed_safe()[0])
    expect(log).to_contain_text("Blue\u2019s turn")
    for mine in mines[1:12]:
        player.click(mine)
    expect(log).to_contain_text("Blue won 11–1")
    shapes = {player.cell(mine).locator("use").get_attribute("href") for mine in mines[:2]}
    assert len(shapes) == 2


def test_reduced_motion_and_forced_colours_are_respected(play):
    player = play("game=classic&players=2", reduced_motion="reduce", forced_colors="active").click(
        0
    )
    assert player[".fresh"].first.evaluate("cell => getComputedStyle(cell).animationName") == "none"
    look = "cell => getComputedStyle(cell).backgroundColor"
    canvas = player["body"].evaluate(look)
    assert player.cell(0).evaluate(look) == canvas
    assert player.cell(player.hidden_mines()[0]).evaluate(look) != canvas
