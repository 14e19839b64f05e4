"""Data that a release stored opens whole. The fixtures are exports, and must never be edited."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.door import ask
from support.player import PREFIX

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("data-*.json"))


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_stored_data_opens_whole(play, fixture):
    entries = json.loads(fixture.read_text("utf-8"))["entries"]
    stored = {key.removeprefix(PREFIX): text for key, text in entries.items()}
    values = {key: json.loads(text) for key, text in stored.items()}
    games = [value for key, value in values.items() if key.startswith("game.")]
    shelved, current = sorted(games, key=lambda game: game["savedAt"])

    player = play(stored=stored)
    assert player.slot["screen"]["cells"] == current["screen"]["cells"]
    expect(player["html"]).to_have_attribute("data-theme", "dark")
    player.button("Menu and settings").click()
    expect(player.page.get_by_label("First player")).to_have_value("Zoë")
    player.button("Bring back the previous game").click()
    expect(player["#name-1"]).to_have_text("Expert")
    assert player.idle().slot["screen"]["cells"] == shelved["screen"]["cells"]

    player.button("Menu and settings").click()
    player.button("Statistics").click()
    for ms in values["profile"]["best"].values():
        expect(player["#statistics"]).to_contain_text(f"Best: {ms // 10 / 100:.2f} s")
    profile = player.stored("profile")
    assert {part: profile[part] for part in values["profile"]} == values["profile"]
    expect(player["#notices"]).to_be_empty()
    for key, value in values.items():
        if key.startswith("recent."):
            assert player.stored(key) == value
            assert ask("resume", record=value["screen"]["record"])["stage"] == "over"

    player["#import-file"].set_input_files(fixture)
    expect(player["#backup-status"]).to_have_text("Imported.")
