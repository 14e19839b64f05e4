"""The play screen: its goal, its sheet, a frame that stands still, sound, motion and sharing."""

import pytest
from playwright.sync_api import expect

from support.player import Player, nearly_won, prepare
from support.records import game_record, saved_game

DUEL = game_record("duel", field="small", level="easy")

# Looks at every frame that is drawn, so that a brief jump counts too.
WATCH_BOXES = """async () => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const seen = (window.boxes = new Set());
  const look = () => {
    const all = document.querySelectorAll("#frame, #field, :is(#tools, #bar) button:not(#offer)");
    seen.add([...all].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return `${part.id || part.ariaLabel} ${[x, y, width, height]}`;
    }).join("; "));
    if (seen === window.boxes) requestAnimationFrame(look);
  };
  look();
}"""
BOXES_SEEN = """async () => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const seen = [...boxes];
  window.boxes = null;
  return seen;
}"""

SPY_ON_SOUND = """() => {
  window.pitches = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...times) {
    pitches.push(this.frequency.value);
    start.apply(this, times);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}"""

SPY_ON_FLIGHTS = """() => {
  window.flights = [];
  new MutationObserver(() => {
    for (const element of document.querySelectorAll(".flying")) {
      const path = element.getAnimations()[0].effect.getKeyframes();
      flights.push(path.map(({ transform }) => new DOMMatrix(transform)).map(({ e, f }) => [e, f]));
    }
  }).observe(document.body, { childList: true });
}"""
# A flight begins in a task after the next frame.
AFTER_A_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"

SPY_ON_SHARING = """() => {
  window.shared = [];
  navigator.share = async (data) => {
    shared.push(data);
    if (window.refusal) throw new DOMException("", refusal);
  };
}"""


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_the_goal_shows_while_loading_and_stays(new_context, site_url):
    context, held = prepare(new_context(service_workers="block")), []
    context.route("**/*-lean.bin", lambda route: held.append(route))  # noqa: PLW0108 Playwright tags it
    player = Player(context.new_page())
    with context.expect_event("request", lambda request: request.url.endswith("-lean.bin")):
        player.page.goto(site_url)
    expect(player["#progress"]).to_be_visible()
    goal = player.page.get_by_text("Mines are what you want!")
    expect(goal).to_be_in_viewport(ratio=1)
    held[0].continue_()
    expect(player.ready()["#progress"]).to_be_hidden()
    expect(goal).to_be_in_viewport(ratio=1)


def test_the_sheet_deals_nothing_until_play(play):
    player = play(stored=saved_game(nearly_won(DUEL)))
    before = player.game["id"], player.states()
    player["#chip"].click()
    player.draft(level="hard", field="big", game="classic")
    assert (player.idle().game["id"], player.states()) == before
    player.button("Close").click()
    assert (player.idle().game["id"], player.states()) == before

    player["#chip"].click()
    expect(player['[name="level"][value="easy"]']).to_be_checked()
    player.draft(level="hard", field="medium")["#confirm"].click()
    expect(player["#name-1"]).to_have_text("Badger")
    assert player.idle().played.record.level == "hard"
    player.from_menu("Bring back the previous game")
    assert (player.idle().game["id"], player.states()) == before


@pytest.mark.parametrize(("width", "height"), [(320, 520), (360, 640), (1280, 720)])
@pytest.mark.tour
def test_the_frame_and_its_buttons_stand_still(play, width, height):
    device = {"viewport": {"width": width, "height": height}}
    player = play(device=device, stored=saved_game(nearly_won(DUEL, moves_left=2)))
    for game, tip in (("duel", "A mine!"), ("classic", "flag a mine")):
        if game == "classic":
            player.choose(game=game, field="medium")
        player.page.evaluate(WATCH_BOXES)
        player.click(player.hidden_mines()[0] if game == "duel" else 136)
        expect(player["#tips"]).to_contain_text(tip)
        for name in ("Hint", "Show", "Chances on the field"):
            player.button(name).click()
        expect(player["#field [data-chance]"].first).to_be_visible()
        player.page.evaluate("location.hash = 'replay=1.'")
        expect(player["#notices"]).to_contain_text("not a Mine Duel game record")
        first, *others = player.page.evaluate(BOXES_SEEN)
        frame = player["#frame"].bounding_box()
        player.click(player.hidden_mines()[0])
        again = player.button("Play Again")
        expect(again).to_be_in_viewport(ratio=1)
        assert player["#frame"].bounding_box() == frame
        assert not others, "\n".join([game, first, *others])
        assert not overlap(again.bounding_box(), player["#frame"].bounding_box())


def test_a_run_of_mines_rises_in_pitch_and_mute_is_silent_and_lasts(play):
    player = play(stored=saved_game(DUEL))
    mines = player.hidden_mines()

    player.page.add_init_script(f"({SPY_ON_SOUND})()")

    def listen():
        player.reload()["#message"].click()  # sound may begin only with a gesture

    def heard(*squares):
        for square in squares:
            player.click(square)
        return player.page.evaluate("pitches.splice(0)")

    listen()
    player.page.wait_for_function("() => audio.state === 'running'")
    first, second, third = heard(*mines[:3])
    assert first < second < third
    player.button("Mute").click()
    assert heard(mines[3]) == []

    listen()
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")
    assert heard(mines[4]) == []
    player.button("Mute").click()
    player.page.wait_for_function("() => window.audio?.state === 'running'")
    assert heard(mines[5])[0] > third


def test_a_found_mine_flies_to_its_pip_unless_motion_is_reduced(play):
    player = play(stored=saved_game(nearly_won(DUEL, moves_left=3)))
    mine = player.hidden_mines()[0]
    player.page.evaluate(SPY_ON_FLIGHTS)
    player.click(mine).page.wait_for_function("() => flights.length")
    expect(player[".flying"]).to_have_count(0)
    [(start, (x, y))] = player.page.evaluate("flights.splice(0)")
    assert start == pytest.approx(player.centre(mine), abs=1)
    assert overlap(
        {"x": x, "y": y, "width": 0, "height": 0},
        player['#tug [data-side="0"]'].last.bounding_box(),
    )

    player.page.emulate_media(reduced_motion="reduce")
    player.finish().page.evaluate(AFTER_A_FRAME)
    assert player.page.evaluate("flights") == []


def test_the_devices_share_sheet_is_used_where_there_is_one(play, site_url):
    player = play(stored=saved_game(nearly_won(DUEL)), permissions=["clipboard-write"]).finish()
    page, send = player.page, player["#send"]
    page.evaluate("delete Navigator.prototype.share")
    player.button("Share").click()
    expect(player.button("Copy")).to_be_visible()
    expect(send).to_be_hidden()
    player.button("Close").click()

    page.evaluate(SPY_ON_SHARING)
    player.button("Share").click()
    send.click()
    link = player["#share-challenge"].input_value()
    assert link.startswith(f"{site_url}#")
    text = "I won 11–0. Can you do better on the same field?"
    assert page.evaluate("shared") == [{"text": text, "url": link}]
    for refusal, status in (("AbortError", ""), ("NotAllowedError", "Copied.")):
        page.evaluate("name => { window.refusal = name; }", refusal)
        send.click()
        expect(player["#sheet-status"]).to_have_text(status)
