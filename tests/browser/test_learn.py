"""Lessons and puzzles on the page."""

from playwright.sync_api import expect

from mineduel.lessons.course import LESSONS
from support.player import PHONE


def test_a_newcomer_wins_the_first_lesson_and_goes_on_to_puzzles(play):
    player = play()
    hint = player['[data-action="hint"]'].bounding_box()
    player.button("One-minute lesson").click()
    for step in LESSONS["first"]:
        expect(player["#prompt"]).to_be_visible()
        for square in step.answers[: 2 if step.task == "mine" else 1]:
            player.click(square)
        player["#go-on"].click()
    expect(player["#chip"]).to_be_visible()
    expect(player["#offer"]).to_have_count(0)
    assert player['[data-action="hint"]'].bounding_box() == hint

    player.button("Learn").click()
    expect(player["#place .done"]).to_contain_text("Your first duel")
    player.button("Sure mine").click()
    player.button("Show answer").click()
    expect(player[".starred"].first).to_be_visible()
    expect(player["#goal"]).not_to_contain_text("Rating 1000")
    player.button("Next puzzle").click()
    expect(player["#prompt"]).to_be_visible()
    assert len(player.stored("learning")["tries"]) == 1


def test_a_typed_position_asks_for_its_total_and_the_editor_loses_nothing(play):
    player = play("game=classic&amp;field=medium?utm_source=chat", device=PHONE)
    assert len(player.states()) == 256
    player.open_board("Help!\nxxxx\n1221")
    expect(player["#message"]).to_have_text("How many mines?")
    player["#edit-mines"].fill("2")
    player.tap(0).tap(0)
    expect(player["#left"]).to_have_text("2")
    player.button("Done").click()
    player.button("Learn").click()
    player.button("Set a puzzle").click()
    expect(player["#edit-mines"]).to_have_value("2")
    player.button("Try it").click()
    expect(player["#message"]).to_have_text("Find a safe square")
