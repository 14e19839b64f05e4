"""The five places, the rival's face, and the picture that is shared."""

from playwright.sync_api import expect

from support.player import PHONE, STACK

RECORD_SHARES = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ files, text }) => {
    const { width, height } = await createImageBitmap(files[0]);
    window.shared = { type: files[0].type, width, height, text };
  };
}"""


def test_the_game_is_one_tap_from_any_place_or_lesson_and_back_leaves_a_place(play):
    player = play(device=PHONE)
    before = player.tap(player.hidden_mines()[0]).states()
    for place in ("daily", "learn", "friends", "you"):
        expect(player.go(place)["#place h1"]).to_be_focused()
        expect(player.field).to_be_hidden()
    player.page.go_back()
    expect(player.field).to_be_visible()
    player.go("learn")["#next-step"].click()
    expect(player["#prompt"]).to_be_visible()
    expect(player.go("play")["#chip"]).to_be_visible()
    assert player.idle().states() == before


def test_the_field_on_a_small_phone_has_squares_of_25_pixels(play):
    assert play(device=PHONE).cell(0).bounding_box()["width"] >= 25


def test_closing_a_sheet_gives_the_focus_back_to_what_opened_it(play):
    player = play("level=master")
    player["#chip"].press("Enter")
    chosen, bar = (player[each].bounding_box() for each in (".listed .chosen", "dialog footer"))
    assert chosen["y"] + chosen["height"] <= bar["y"]
    player.page.keyboard.press("Escape")
    expect(player["#chip"]).to_be_focused()


def test_the_tools_switch_waits_for_a_touch(play):
    player = play("game=classic")
    expect(player["#tool"]).to_be_hidden()
    player["#bar"].dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(player["#tool"]).to_be_visible()


def test_a_win_fills_the_tug_earns_a_star_and_is_shared_as_a_picture(play):
    player = play("field=small&level=sharp").finish()
    expect(player['#tug [data-side="0"]']).to_have_count(11)
    expect(player["#side-1 .face"]).to_have_attribute("data-mood", "beaten")
    expect(player["#talk"]).to_have_text("Outfoxed! My compliments.")
    expect(player["#spoken"]).not_to_contain_text("Outfoxed")
    expect(player["#result .earned"].first).to_be_visible()
    player.page.evaluate(RECORD_SHARES)
    player.button("Share").click()
    player["#send"].click()
    shared = player.page.wait_for_function("() => window.shared").json_value()
    assert (shared["type"], shared["width"]) == ("image/png", 900)
    assert "#challenge=" in shared["text"]
    player.page.keyboard.press("Escape")
    player["#onward"].click()
    expect(player["#name-1"]).to_have_text("Owl")


def test_a_rush_counts_down_and_goes_on_after_a_reload(play):
    player = play(device=PHONE)
    player.go("learn")["#start-rush"].click()
    expect(player["#clock"]).to_have_text("3:00")
    player["#go-on"].click()
    expect(player["#clock"]).to_contain_text("2:5")
    player.idle().tap(player.page.evaluate(STACK)[-1]["coming"][0]["answers"][0])
    expect(player.reload()["#tally b"]).to_have_text("1")
