"""Lessons and puzzles on the page."""

from playwright.sync_api import expect

from mineduel.lessons.course import LESSONS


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
    expect(player["#learn .done"]).to_contain_text("Your first duel")
    player.button("Sure mine").click()
    player.button("Show answer").click()
    expect(player[".starred"]).to_have_count(1)
    expect(player["#goal"]).not_to_contain_text("Rating 1000")
    player.button("Next puzzle").click()
    expect(player["#prompt"]).to_be_visible()
    assert len(player.stored("learning")["tries"]) == 1
