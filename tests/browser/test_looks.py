"""Layout at phone and desktop sizes."""

import pytest
from playwright.sync_api import expect

from mineduel.fields import FIELDS
from support.player import DESKTOP, PHONE, SIDEWAYS
from support.records import MODES

NAMES = ["<img src=x onerror=alert(1)>", "W" * 300, "عبد الرحمن بن محمد", "🧑‍🚀💣" * 12]

PAGE_SCROLLS = """() => {
  const page = document.documentElement;
  return page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight;
}"""
FRAME_FITS = (
    "() => frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight"
)


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS, DESKTOP], ids=["phone", "sideways", "desktop"])
@pytest.mark.tour
def test_every_field_and_its_bar_are_in_view(play, device):
    player = play(device=device)
    for game, players in MODES:
        for field in FIELDS[game]:
            player.choose(game=game, players=players, field=field)
            if field == "hard" and device is SIDEWAYS:
                assert player.cell(0).bounding_box()["width"] >= 28
                assert not player.page.evaluate(FRAME_FITS)
            elif field == "hard" and device is PHONE:
                expect(player["#frame"]).to_have_attribute("data-cut", "bottom")
            else:
                player.page.wait_for_function(FRAME_FITS)
            for part in ("#frame", "#bar", "#tools"):
                expect(player[part]).to_be_in_viewport(ratio=1)
            assert not player.page.evaluate(PAGE_SCROLLS)


def test_one_control_enlarges_a_field_to_scroll_in_its_frame(play):
    player = play("field=big", device=PHONE)
    player.button("Enlarge the field").tap()
    assert player.cell(0).bounding_box()["width"] >= 28
    assert not player.page.evaluate(FRAME_FITS)
    assert not player.page.evaluate(PAGE_SCROLLS)
    player.button("Enlarge the field").tap()
    player.page.wait_for_function(FRAME_FITS)


def test_dig_and_flag_differ_in_greyscale(play):
    player = play("game=classic", device=PHONE)
    filled = """tool => [tool.firstElementChild, tool.lastElementChild].map(half => {
      const [r, g, b, alpha = 1] = getComputedStyle(half).backgroundColor.match(/[\\d.]+/g);
      return +alpha === 1 && +r + +g + +b < 200;
    })"""
    assert player["#tool"].evaluate(filled) == [True, False]
    player["#tool"].tap()
    assert player["#tool"].evaluate(filled) == [False, True]


def test_colours_follow_the_device_unless_a_theme_is_chosen(play):
    greens = {"light": "rgb(140, 203, 89)", "dark": "rgb(66, 140, 71)"}
    player = play("game=classic")
    for theme in (None, *greens):
        if theme:
            player.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        for device in greens:
            player.page.emulate_media(color_scheme=device)
            expect(player.cell(1)).to_have_css("background-color", greens[theme or device])


def test_names_stay_text_and_keep_the_layout(play):
    player = play("game=classic&players=2", device=PHONE)
    player.click(0)
    bar = player["#bar"].bounding_box()
    for name in NAMES:
        player["#chip"].tap()
        for label in ("First player", "Second player"):
            player.page.get_by_label(label).fill(name)
        kept = player.page.get_by_label("First player").input_value()
        player["#confirm"].tap()
        assert name.startswith(kept[:-1])
        expect(player["#name-0"]).to_have_text(kept)
        expect(player["#message"]).to_contain_text(kept[:5])
        assert player["img"].count() == 0
        assert player["#bar"].bounding_box() == bar
        assert not player.page.evaluate(PAGE_SCROLLS)
    expect(player.reload().choose(game="duel")["#name-1"]).to_have_text(kept)


def test_how_to_play_opens_on_the_current_game(play):
    player = play()
    player.from_menu("How to play")
    expect(player["#help-duel"]).to_contain_text("passes the turn")
    player.button("Classic").click()
    expect(player["#help-classic"]).to_be_visible()
    expect(player["#help-duel"]).to_be_hidden()
