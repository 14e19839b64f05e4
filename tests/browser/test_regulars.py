"""No-guess, custom and daily boards, statistics, the finer controls, and other programs' boards."""

import re

from playwright.sync_api import expect

from mineduel.referee.clearing import left_undecided
from support.player import PHONE, Player, nearly_won, prepare
from support.records import game_record, options, saved_game

CLASSIC = game_record(digs=[136])
EASY = game_record(field="easy", digs=[40])
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "a.mine"));
  dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""


def fill_custom(player, *sizes):
    for name, size in zip(("Columns", "Rows", "Mines"), sizes, strict=True):
        player["#new-game"].get_by_label(name).fill(str(size))
    player["#confirm"].click()


def test_a_no_guess_search_can_be_cancelled_and_a_dense_one_given_up(play):
    player = play("game=classic", device=PHONE).choose(boards="no-guess").tap(0)
    assert not left_undecided(player.state.grid, player.state.layout.mines, 0)

    player["#chip"].tap()
    player.draft(field="custom")
    fill_custom(player, 40, 40, 900)
    expect(player['[role="gridcell"]']).to_have_count(1600)
    player.idle().hold_replies()
    player.cell(0).tap()
    player.await_held_reply()
    player.page.evaluate("gate.shift()()")  # the search goes on, but cannot end before the tap
    player.button("Cancel").tap()
    player.release_replies()
    assert set(player.idle().states()) == {"closed"}
    player.cell(0).tap()
    expect(player["#notices"]).to_contain_text("too dense")
    expect(player["#clock"]).to_have_text("0:00")
    player.button("Ordinary board").tap()
    expect(player.cell(0)).to_have_attribute("data-state", "open")
    expect(player["#chip"]).not_to_contain_text("no-guess")


def test_a_custom_field_is_checked_in_the_link_and_the_form_and_the_largest_plays(play):
    player = play("game=classic&field=101x9/10", device=PHONE)
    expect(player["#notices"]).to_contain_text("5 to 100 columns and rows")
    expect(player['[role="gridcell"]']).to_have_count(81)
    player["#chip"].tap()
    player.draft(field="custom")
    for sizes, message in ((5, 5, 17), "1 to 16 mines"), (("", "x", 3), "5 to 100 columns"):
        fill_custom(player, *sizes)
        expect(player["#sheet-status"]).to_contain_text(message)
        expect(player["#sheet-status"]).to_be_in_viewport(ratio=1)
        expect(player["#new-game"].get_by_label("Mines")).to_have_value(str(sizes[2]))
        expect(player['[role="gridcell"]']).to_have_count(81)
    fill_custom(player, 100, 100, 30)
    expect(player['[role="gridcell"]']).to_have_count(10_000)

    player.idle().button("Fit the whole field").tap()
    assert player["#frame"].evaluate("frame => frame.scrollWidth <= frame.clientWidth")
    player.page.touchscreen.tap(*player.centre(7070))
    expect(player["#fit"]).to_have_attribute("aria-pressed", "false")
    expect(player.cell(7070)).to_be_in_viewport()
    assert not player.state.opened
    # Within half a second it would be the rest of a double tap.
    zoomed = player.page.evaluate("performance.now()")
    player.page.wait_for_function("(zoomed) => performance.now() > zoomed + 500", arg=zoomed)
    player.tap(7070)
    assert player.states().count("open") == player.state.opened.bit_count() > 9000


def test_statistics_follow_the_games_and_clearing_asks_first(play):
    player = play(device=PHONE, stored=saved_game(nearly_won(EASY))).finish()
    expect(player["#result"]).to_contain_text(
        re.compile(r"3BV\s\d+ · .*3BV/s · .*clicks? · .*%\seff")
    )
    for last_step in (player.finish, lambda: player.tap(0), player.idle):
        player.button("New game").tap()
        player.idle()
        last_step()
    player.from_menu("Statistics")
    figures = ["3", "67%", "0", "2", *map(re.compile, (r"\d s$", r"\.\d\d$", r"\d%$"))]
    expect(player[".tally dd"]).to_have_text(figures)
    expect(player[".tally li"]).to_have_text([re.compile(r"\d\.\d\d s · .*\d{4}")] * 2)
    expect(player[".tally .chart"]).to_be_visible()
    player.button("Clear statistics").tap()
    player.button("Keep them").tap()
    expect(player[".tally"]).to_be_visible()
    player.button("Clear statistics").tap()
    player.button("Clear them").tap()
    expect(player["#statistics"]).to_contain_text("will appear here")
    assert not player.stored("profile")["bests"]


def test_mouse_chords_pointer_keys_dimming_and_pause(play):
    player = play(stored=saved_game(CLASSIC) | options(dim=True))
    mouse, keyboard = player.page.mouse, player.page.keyboard
    for buttons in (["middle"], ["right", "left"]):
        state, cells = player.state, player.state.view().cells
        number, mine, safe = next(
            (square, *mines, closed - mines)
            for square, cell in enumerate(cells)
            if cell == "1"
            for closed in [{each for each in state.grid.neighbours[square] if cells[each] == "."}]
            for mines in [closed.intersection(player.hidden_mines())]
            if closed - mines and not mines.intersection(state.grid.members(state.flags))
        )
        mouse.move(*player.centre(mine))
        keyboard.press("f")
        expect(player.cell(number)).to_contain_class("dim")
        mouse.move(*player.centre(number))
        for button in buttons:
            mouse.down(button=button)
        expect(player['.pressed[data-state="closed"]']).to_have_count(len(safe))
        for button in buttons:
            mouse.up(button=button)
        played = [move[:2] for move in player.idle().played.record.moves[-2:]]
        assert played == [("flag", mine), ("chord", number)]

    keyboard.press("p")
    expect(player.cell(136)).to_be_hidden()
    paused = player.idle().game
    expect(player.reload().cell(136)).to_be_hidden()
    assert player.game["clock"] == paused["clock"]
    player.button("Resume").click()
    player.click(player.closed_safe()[0])
    assert player.state.elapsed > paused["clock"]


def test_a_question_mark_follows_a_flag_once_that_is_switched_on(play):
    player = play(stored=saved_game(CLASSIC))
    square = player.closed_safe()[0]
    cell = player.cell(square)
    player.click(square, button="right").click(square, button="right")
    expect(cell).to_have_accessible_name(re.compile("^closed"))
    player.from_menu("Settings", "Advanced")
    player.page.get_by_label("Question marks").check()
    player.back_to_game()
    player.click(square, button="right").click(square, button="right").reload()
    expect(cell).to_have_text("?")
    expect(cell).to_have_accessible_name(re.compile("^question mark"))
    expect(player["#left"]).to_have_text("40")
    player.click(square, button="right")
    expect(cell).to_have_text("")


def test_the_long_press_delay_is_a_setting_and_a_flag_vibrates(play):
    player = play(device=PHONE, stored=saved_game(CLASSIC))
    player.page.evaluate("() => { window.buzzes = []; navigator.vibrate = ms => buzzes.push(ms); }")
    player.from_menu("Settings", "Advanced")
    player.page.get_by_label("Long press to flag").select_option("700")
    player.back_to_game()
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    mine = player.hidden_mines()[0]
    player.touch("Start", player.centre(mine))
    expect(player.cell(mine)).to_contain_class("pressed")
    player.page.clock.run_for(650)
    expect(player.cell(mine)).to_contain_class("pressed")
    player.page.clock.run_for(100)
    expect(player.cell(mine)).to_have_attribute("data-state", "flag")
    assert len(player.idle().page.evaluate("buzzes")) == 1


def test_one_box_takes_a_paste_a_picked_file_and_a_dropped_position(play):
    player = play(device=PHONE, stored=saved_game(CLASSIC))
    player.from_menu("Open a board or position")
    player["#open-text"].fill("<b>b=43&m=80")
    player.button("Open").tap()
    expect(player["#sheet-status"]).to_contain_text("b=")
    player["#open-text"].fill(" 7x5:2,0,mc6ecbab1a\n")
    player.button("Open").tap()
    expect(player['[role="gridcell"]']).to_have_count(35)
    assert player.idle().hidden_mines() == [6, 13, 14, 18, 23, 27]
    assert player.finish().stored("profile")["bests"] == {}

    file = {"name": "s.mbf", "mimeType": "application/octet-stream"}
    player.from_menu("Open a board or position")
    player["#open-file"].set_input_files(file | {"buffer": bytes.fromhex("0403000201000302")})
    expect(player['[role="gridcell"]']).to_have_count(12)
    assert player.idle().hidden_mines() == [1, 11]

    player.page.evaluate(DROP, "4x3x2\r\nFHHH\r\n112H\r\n001H\r\n")
    player.button("Show answer").tap()
    expect(player["#remark"]).to_contain_text("is safe")
    player["#study-chances"].tap()
    expect(player.cell(11)).to_have_attribute("data-chance", "50")
    player.button("Done").tap()
    player.button("New game").tap()
    expect(player["#chip"]).to_contain_text("Classic Easy")


def test_a_daily_board_left_open_past_midnight_says_so_and_its_result_can_be_shared(
    new_profile, site_url
):
    page = prepare(new_profile(timezone_id="Pacific/Auckland")).new_page()
    page.clock.install(time=20_813 * 86_400 - 3600)
    player = Player(page).visit(f"{site_url}?game=classic&field=daily")
    expect(player["#coach"]).to_be_hidden()
    player.click(player.closed_safe()[0])
    page.clock.fast_forward("01:00:00")
    expect(player["#notices"]).to_contain_text("daily board of Dec 25, 2026")
    player.click(player.hidden_mines()[0]).button("Share").click()
    expect(player["#share-result"]).to_have_value(
        re.compile(r"Classic #\d+\. I hit a mine with .*\n(🟩)*💥⬜*\nhttp.*field=daily$")
    )
    page.keyboard.press("Escape")
    player.button("Today’s board").click()
    assert player.idle().played.record.day == 20_813


def test_a_file_that_looks_like_utf_16_is_refused_and_play_goes_on(play):
    player = play("game=classic")
    player.page.evaluate(DROP, "\x03\x00\x00\x10\x10")
    expect(player["#sheet-status"]).to_contain_text("some other kind of file")
    player.page.keyboard.press("Escape")
    assert player.click(0).state.opened
