"""Hints, chances, the review, trying again, links and past games."""

import re

import pytest
from playwright.sync_api import expect

from mineduel.coach.hints import hint
from mineduel.coach.wording import percent
from mineduel.formats.record import write_record
from mineduel.locales import english
from mineduel.playthrough import played_through
from mineduel.solver.exact import solve
from support.device import advice
from support.duels import course_of
from support.player import PHONE, PREFIX, SIDEWAYS, Player, nearly_won
from support.records import game_record, saved_game

CLASSIC = game_record(field="easy", seed=3, digs=[40])
DUEL = course_of("small", 2, ("easy", "hard"))


def marked(player, name):
    script = "(cells, name) => cells.flatMap((cell, at) => cell.classList.contains(name) ? at : [])"
    return player['[role="gridcell"]'].evaluate_all(script, name)


def fits(player):
    return player.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_hint_marks_numbers_then_shows_the_square_and_the_game_sets_no_best_time(play):
    player = play(device=PHONE, stored=saved_game(CLASSIC))
    given = hint(player.state.view(), "classic", near=40)
    player.button("Hint").tap()
    expect(player["#advice"]).to_contain_text(english(*given.nudge))
    assert (marked(player, "because"), marked(player, "starred")) == (sorted(given.because), [])
    player.idle().button("Show").tap()
    expect(player["#advice"]).to_contain_text(english(*given.text))
    assert marked(player, "starred") == [given.square]
    steps = marked(player, "proved-mine")
    assert steps
    assert set(steps) <= set(player.hidden_mines())

    player["#chances"].tap()
    for square in (given.square, None):
        view = player.idle().state.view()
        chances = solve(view).chances
        expect(player["#field [data-chance]"]).to_have_count(view.cells.count("."))
        shown = player["#field [data-chance]"].evaluate_all(
            "all => all.map(c => +c.dataset.chance)"
        )
        assert shown == [percent(chances[each]) for each in view.closed_squares()]
        if square is not None:
            expect(player.cell(square)).to_have_accessible_name(re.compile("closed, 0% mine"))
            assert fits(player)
            player.tap(square)
    assert marked(player, "because") == []

    player.reload().finish(player.tap)
    expect(player["#result"]).to_contain_text("Assisted")
    expect(player["#best"]).to_be_hidden()


def test_on_a_phones_side_the_hint_the_result_and_the_review_are_in_reach(play):
    player = play(device=SIDEWAYS, stored=saved_game(game_record(digs=[136])))
    player.button("Hint").tap()
    player.button("Show").tap()
    expect(player["#advice"]).to_be_in_viewport(ratio=1)
    player.idle().tap(player.hidden_mines()[0])
    expect(player["#result"]).to_be_in_viewport(ratio=1)
    player.button("Review").tap()
    for part in ("#summary", "#review-track", "#close-viewer"):
        expect(player[part]).to_be_in_viewport(ratio=1)


def test_help_for_two_is_off_until_switched_on_and_is_masters_choice_as_natively(play):
    player = play(stored=saved_game(DUEL[0].record))
    expect(player["#coach"]).to_be_hidden()
    player["#chip"].click()
    player.page.get_by_label("Hints and chances for both").check()
    player.page.keyboard.press("Escape")
    player.button("Hint").click()
    player.button("Show").click()
    given = hint(player.state.view(), "duel")
    expect(player["#advice"]).to_contain_text(english(*given.text))
    assert marked(player, "starred") == [given.square]
    player["#chances"].click()
    expect(player["#field [data-chance]"]).to_have_count(99)
    player.button("New game").click()
    assert player.idle()["#field :is(.starred, .because, [data-chance])"].count() == 0


def test_a_duel_is_reviewed_stepped_through_and_tried_again_from_a_mistake(play):
    player = play(device=PHONE, stored=saved_game(DUEL[-2].record))
    player.tap(DUEL[-1].record.moves[-1].square)
    player.button("Review").tap()
    expect(player["#review-progress"]).to_be_visible()
    player.button("Done").tap()
    expect(player["#result"]).to_be_visible()

    player.button("Review").tap()
    expect(player["#accuracies"]).to_contain_text(
        re.compile(r"\d+%\s*Orange.*\d+%\s*Blue", re.DOTALL)
    )
    expect(player["#verdict"]).to_contain_text(re.compile(r"Orange. Of \d+ .*Blue. ", re.DOTALL))
    expect(player["#review-graph .orange"]).to_be_visible()
    expect(player.button("Learn from your mistakes")).to_be_in_viewport(ratio=1)
    assert fits(player)
    frame = player["#frame"].bounding_box()
    point = player["#summary li button"].first
    number = re.search(r"Move (\d+)", point.inner_text())[1]
    point.tap()
    expect(player["#message"]).to_contain_text(f"Move {number} of")
    expect(player["#summary"]).to_be_hidden()
    moves = len(DUEL) - 1
    for step, index in [
        (lambda: player.page.keyboard.press("Home"), 0),
        (lambda: player.button("Next move").tap(), 1),
        (lambda: player.page.keyboard.press("ArrowRight"), 2),
        (lambda: player["#review-slider"].fill("9"), 9),
        (lambda: player.button("Previous move").tap(), 8),
    ]:
        step()
        expect(player["#message"]).to_contain_text(f"Move {index + 1} of {moves}")
        assert player.states().count("closed") == DUEL[index].state.view().cells.count(".")
        assert player["#frame"].bounding_box() == frame

    player.button("Next mistake").tap()
    index = int(player.idle()["#review-slider"].input_value())
    (native,) = advice(
        "grade", game={"record": DUEL[-1].text(), "people": []}, shown=index, done=""
    )
    assert native["mistake"]
    expect(player["#verdict"]).to_contain_text(english(*native["text"]))
    assert marked(player, "starred") == [native["better"]]
    assert marked(player, "proved-mine") == native["mines"]
    assert player["#frame"].bounding_box() == frame

    player.tap(native["better"]).button("Try from here").tap()
    expect(player["#viewer"]).to_be_hidden()
    assert player.idle().played.record.moves == DUEL[index].record.moves


@pytest.mark.own_python
def test_the_summary_does_not_wait_for_numpy_and_gives_way_to_the_field(play):
    player = play()
    player.page.context.route("**/numpy.bin", lambda _: None)
    player.page.evaluate("record => { location.hash = `replay=${record}`; }", DUEL[-1].text())
    expect(player["#summary li"].first).to_contain_text(re.compile("handed over|left to the rival"))
    expect(player["#summary"]).to_have_attribute("aria-busy", "true")
    for press, message in [("Next move", "Move 1 of"), ("Summary", "won")]:
        player.button(press).click()
        expect(player["#message"]).to_contain_text(message)
    player.page.set_viewport_size(PHONE["viewport"])
    expect(player["#stage > #summary"]).to_be_visible()
    player.button("Summary").click()
    expect(player["#summary"]).to_be_hidden()
    expect(player["#frame"]).not_to_have_attribute("inert", "")


def test_links_replay_and_challenge_and_never_cost_the_game_in_progress(play):
    permissions = ["clipboard-read", "clipboard-write"]
    sender = play(stored=saved_game(nearly_won(CLASSIC)), permissions=permissions).finish()
    sender.button("Share").click()
    links = {}
    for kind in ("replay", "challenge"):
        sender.page.get_by_role("radio", name=kind.title()).check()
        sender.button("Copy").click()
        expect(sender["#sheet-status"]).to_have_text("Copied.")
        links[kind] = sender.page.evaluate("navigator.clipboard.readText()")

    own = game_record(digs=[136])
    player = play(stored=saved_game(own))
    before = player.everything_stored()
    for link, message in [
        (links["challenge"][:-12], "cut short"),
        (links["replay"].replace("replay=", "replay=9"), "newer version"),
        (links["replay"] + "0" * 400_000, "too long"),
    ]:
        player.page.evaluate("link => { location.hash = new URL(link).hash; }", link)
        expect(player["#notices"]).to_contain_text(message)
        assert player.everything_stored() == before

    player.page.goto("about:blank")
    player = Player(player.page).visit(links["replay"] + ").")
    player.button("Go through the moves").click()
    expect(player["#message"]).to_have_text(f"Move 1 of {len(sender.played.record.moves)}")
    player.page.reload()
    expect(player["#viewer"]).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.cell(136)).to_have_attribute("data-state", "open")

    player.page.goto(links["challenge"])
    expect(player["#notices"]).to_contain_text("Your friend challenges you")
    assert player.idle().state.view().cells == played_through(CLASSIC).state.view().cells
    player.reload().finish()
    expect(player["#result"]).to_contain_text("Your friend took")
    expect(player.button("Reply")).to_be_visible()
    expect(player["#best"]).to_be_hidden()
    player.from_menu("Past games")
    player.page.get_by_role("button", name="Unfinished").click()
    expect(player.cell(136)).to_have_attribute("data-state", "open")
    assert write_record(own) in player.everything_stored()[f"{PREFIX}game.a"]


def test_a_reload_keeps_the_results_card_and_a_review_and_past_games_lead_back_to_it(play):
    state = played_through(CLASSIC).state
    player = play("theme=dark", device=PHONE, stored=saved_game(CLASSIC))
    player.tap(solve(state.view()).chances.index(1)).reload()
    expect(player["#message"]).to_have_text("You hit a mine")
    player.button("Play Again").tap()
    player.idle().from_menu("Past games")
    expect(player["#games button"]).to_have_count(1)
    player["#games button"].click()
    player.page.get_by_role("button", name="Move 2. This dig hit a mine").tap()
    expect(player["#summary"]).to_be_hidden()
    expect(player.reload()["#verdict"]).to_contain_text("Provable mine")
    assert marked(player, "starred")[0] in state.grid.members(state.layout.safe)


def test_a_replay_plays_by_itself_and_stops_when_asked(play):
    record = nearly_won(CLASSIC, ms=20)
    player = play(stored=saved_game(record)).finish()
    end = player.states()
    player.page.evaluate("""() => {
      window.steps = [];
      new MutationObserver(() => steps.push(document.querySelector("#review-slider")?.value))
        .observe(document.body, { subtree: true, attributeFilter: ["aria-valuetext"] });
    }""")
    player.from_menu("Statistics")
    player.page.get_by_role("button", name="Replay").click()
    slider, playing = player["#review-slider"], player.button("Play in real time")
    moves = len(record.moves) + 1
    expect(slider).to_have_value(str(moves))
    expect(playing).to_have_attribute("aria-pressed", "false")
    assert player.states() == end
    seen = [int(step) for step in dict.fromkeys(player.page.evaluate("steps"))]
    assert seen[-moves:] == list(range(1, moves + 1))

    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    for pressed in ("true", "false"):
        playing.click()
        expect(playing).to_have_attribute("aria-pressed", pressed)
    player.page.clock.run_for(5000)
    player.button("Next move").click()
    expect(player.idle()["#message"]).to_have_text(f"Move 2 of {moves}")


@pytest.mark.own_python
def test_moves_go_on_while_a_hint_waits_for_numpy_and_the_hint_can_be_retried(play):
    player = play(stored=saved_game(game_record("duel", level="medium")))
    context, held = player.page.context, []
    context.route("**/numpy.bin", lambda route: held.append(route))  # noqa: PLW0108 Playwright tags it
    with context.expect_event("request", lambda request: request.url.endswith("numpy.bin")):
        player.button("Hint").click()
    assert player.click(player.hidden_mines()[0]).state.scores == (1, 0)
    assert not player.played.record.marks, "no help was given"
    context.route("**/numpy.bin", lambda route: route.abort())
    held[0].abort()
    player.button("Hint").click()
    expect(player["#advice"]).to_contain_text("numpy.bin")
    context.unroute("**/numpy.bin")
    player.button("Retry").click()
    expect(player.button("Show")).to_be_visible()


@pytest.mark.own_python
def test_a_new_game_does_not_wait_for_masters_numpy(play):
    player = play(stored=saved_game(game_record("duel", level="master")))
    player.page.context.route("**/numpy.bin", lambda _: None)
    player.cell(player.closed_safe()[0]).click()
    expect(player["#bar"]).to_contain_text("Loading Master")
    assert player.choose(game="classic").click(0).state.opened
