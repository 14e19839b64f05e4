"""The browser's Back, and the address."""

from playwright.sync_api import expect

from support.device import Device
from support.player import PHONE, Player, prepare

MODE = "data-mode"


def arrive(new_profile, site_url, address):
    """From another page, to which Back would lead."""
    page = prepare(new_profile(**PHONE)).new_page()
    page.goto(f"{site_url}licenses.txt")
    return Player(page).visit(site_url + address)


def back(player):
    player.page.evaluate("history.back()")


def test_back_leaves_a_sheet_practice_and_a_review_in_turn_and_then_the_site(new_profile, site_url):
    player = arrive(new_profile, site_url, "?game=classic").finish()
    cells = player.states()
    player.button("Review").click()
    player["#review-retry"].click()
    expect(player["#subject"]).to_contain_text("Practice")
    player.reload().button("Share").click()
    expect(player["dialog"]).to_be_visible()
    back(player)
    expect(player["dialog"]).to_be_hidden()
    expect(player["#subject"]).to_contain_text("Practice")
    back(player)
    expect(player["#app"]).to_have_attribute(MODE, "review")
    back(player)
    expect(player["#result"]).to_be_visible()
    assert player.states() == cells
    back(player)
    expect(player.page).to_have_url(f"{site_url}licenses.txt")


def test_what_was_left_by_its_button_costs_no_press_of_back(new_profile, site_url):
    player = arrive(new_profile, site_url, "")
    for _ in range(3):
        player["#chip"].click()
        player.button("Close").click()
    assert player.page.evaluate("history.length") <= 4
    back(player)
    expect(player.page).to_have_url(f"{site_url}licenses.txt")


def test_a_replay_link_shows_no_other_field_first_and_back_leads_to_play(new_profile, site_url):
    link = Device().open(game="classic").win().shares()["replay"]["link"]
    page = prepare(new_profile(**PHONE)).new_page()
    page.add_init_script("window.gate = []")
    page.goto(site_url + link)
    player = Player(page)
    player.await_held_reply()
    expect(player["#field"]).to_be_hidden()
    player.release_replies()
    expect(player["#app"]).to_have_attribute(MODE, "review")
    expect(page).to_have_url(site_url + link)
    back(player)
    expect(player["#app"]).to_have_attribute(MODE, "play")
    expect(page).to_have_url(site_url)


def test_the_spoken_log_does_not_grow(play):
    player = play("field=small&players=2").finish()
    assert player["#spoken"].evaluate("log => log.childNodes.length") <= 6
