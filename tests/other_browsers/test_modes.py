"""Each mode that one device plays."""

import re

import pytest

from mineduel.formats.position import read_position
from mineduel.lessons.course import LESSONS
from support.records import MODES, hidden_mines

IS_UNCOVERED = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2));"""


@pytest.mark.parametrize(("game", "players"), MODES)
def test_a_whole_game(play, game, players):
    # Master needs numpy.
    choices = "field=small&level=master" if game == "duel" else "field=easy"
    page = play(f"game={game}&players={players}&{choices}")
    state = page.finish()
    assert page.count('[role="gridcell"][data-state="open"]') == state.opened.bit_count()
    assert page.until(page.find("#message[data-tone]").is_displayed)
    assert re.search("won|lost|A draw|Cleared|Best time", page.text("#message"))
    assert page.count('#result [data-action="again"]')


def test_a_lesson(play):
    page = play()
    page.press("Learn")
    page.find("#next-step").click()
    for step in LESSONS["first"]:
        page.find("#prompt")
        for square in step.answers[: 2 if step.task == "mine" else 1]:
            page.click(step.grid, square)
        page.find("#go-on").click()
    page.until(lambda: "first" in page.stored("learning")["lessons"])


def test_a_puzzle(play):
    page = play()
    page.press("Learn")
    page.press("Sure mine")
    page.find("#prompt")
    posed = page.study["posed"]
    page.click(read_position(posed["position"]).grid, posed["answers"][0])
    page.find('#remark[data-tone="right"]')
    assert [tried["solved"] for tried in page.stored("learning")["tries"].values()] == [True]


def test_a_hint(play):
    page = play("game=classic&field=medium")
    page.dig(page.played.state, 0)
    page.find('[data-action="hint"]').click()
    page.await_text("#coach", "Show")  # once the second worker has answered


def test_the_daily_and_its_review(play):
    page = play("game=classic&players=1")
    page.press("Daily")
    page.find('[data-action="daily"]').click()
    page.until(lambda: page.played.record.day)
    state = page.played.state
    page.find('#frame[data-cut=""]')  # a larger field has come, and needs no scrollbars
    assert page.dig(state, hidden_mines(state)[0]).over
    assert page.stored("dailies")
    page.find('[data-action="review"]').click()
    page.find('#app[data-mode="review"] #summary[aria-busy="false"]')
    assert page.run(IS_UNCOVERED, page.find("#accuracies")), "the graph has spread over it"
    page.press("Go through the moves")
    page.find("#verdict[data-grade]")
    page.press("Done")
    page.find('#app[data-mode="play"] #field[data-phase="over"]')


def test_a_later_visit_needs_no_server_and_asks_to_keep_its_result(page_in, browser, new_server):
    address = f"{new_server.url}?relays=none&game=classic&field=medium"
    page = page_in(browser).visit(address)
    state = page.dig(page.played.state, 0)
    page.find("html[data-offline]")
    new_server.stop()
    assert page.visit(address).played.state == state
    assert page.dig(state, hidden_mines(state)[0]).over

    # That result is worth keeping. Firefox agrees, and WebKit does only for an installed app.
    page.press("You")
    page.press("Your data")
    page.find("dialog#data")
    page.until(lambda: bool(page.count("#risk")) == (browser == "webkit"), "a word on the risk")
