"""Which language the page speaks, and what changes with it."""

import re

import pytest
from playwright.sync_api import expect

from mineduel.locales import FOLDER
from support.bare_page import wait_for
from support.player import Player, prepare
from support.records import options

NOTE_WORDS = """window.seen = "";
new MutationObserver(() => (seen += document.getElementById("page")?.textContent ?? ""))
  .observe(document, { subtree: true, childList: true, characterData: true });"""


def said(tag, message_id):
    return re.search(f"(?m)^{message_id} = (.*)", (FOLDER / f"{tag}.ftl").read_text("utf-8"))[1]


def test_only_the_browsers_language_is_fetched_and_all_work_offline(
    site_dir, start_server, new_context
):
    server, context = start_server(site_dir), prepare(new_context(locale="ru-RU"))
    context.add_init_script(NOTE_WORDS)
    player = Player(context.new_page()).visit(server.url)
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert [name.rpartition("/")[2] for name in fetched if "words-" in name] == ["words-ru.json"]
    assert said("ru", "loading") in player.page.evaluate("seen")
    assert not re.findall("[A-Za-z]{3,}", player.page.evaluate("seen"))
    assert player.page.title() == said("ru", "page-title")

    before = player.click(player.hidden_mines()[0]).states()
    wait_for(player.page, "offline")
    server.stop()
    player.go("you")
    player.button(said("ru", "settings")).click()
    player.page.get_by_label(said("ru", "language")).first.select_option("ja")
    expect(player["html"]).to_have_attribute("lang", "ja")
    expect(player.cell(0)).to_have_attribute("aria-label", re.compile("行"))
    player.page.wait_for_function("() => /ja/.test(localStorage['mineduel.v1.settings'])")
    assert player.reload().states() == before
    expect(player["html"]).to_have_attribute("lang", "ja")


@pytest.mark.parametrize(
    ("address", "setting", "browser_has", "spoken"),
    [
        ("lang=PT", "de", "fr", "pt-BR"),
        ("lang=tlh", "de", "fr", "de"),
        ("lang=%00-", "", "zh-CN", "zh-Hans"),
        ("", "", "zh-HK", "zh-Hant"),
        ("lang=es-!", "", "fr", "es"),
        ("", "", "it", "en"),
    ],
)
def test_the_address_outranks_the_setting_and_that_the_browser(
    new_context, site_url, address, setting, browser_has, spoken
):
    context = new_context(locale=browser_has, service_workers="block")
    context.route("**/*-lean.bin", lambda route: route.abort())  # the choice comes before Python
    page = prepare(context, options(language=setting)).new_page()
    page.goto(f"{site_url}?{address}")
    expect(page.get_by_role("grid")).to_have_attribute("aria-label", said(spoken, "minefield"))
    expect(page.locator("html")).to_have_attribute("lang", spoken)


def test_arabic_mirrors_the_page_but_not_the_field_and_takes_its_own_digits(play):
    player = play("lang=ar&game=classic")
    chip, mute = player["#chip"], player["#mute"]
    assert chip.bounding_box()["x"] > mute.bounding_box()["x"]
    assert player.centre(0)[0] < player.centre(1)[0]
    player.cell(0).focus()
    player.page.keyboard.press("ArrowRight")
    expect(player.cell(1)).to_be_focused()

    chip.click()
    boxes = player.draft(field="custom")['#new-game [inputmode="numeric"]']
    for box, digits in zip(boxes.all(), ("١٢", "९", "\uff120"), strict=True):
        box.fill(digits)
    player["#confirm"].click()
    expect(player["dialog"]).to_be_hidden()
    assert player.idle().state.setup.field == (12, 9, 20)


def test_words_that_do_not_arrive_are_reported_in_their_language(
    site_dir, start_server, new_context
):
    server = start_server(site_dir)
    server.faults = {"*/words-de.json": "cut short"}
    player = Player(prepare(new_context(locale="de", service_workers="block")).new_page())
    player.page.goto(server.url)
    expect(player["#needs"]).to_contain_text(said("de", "needs-part"))
    server.faults = {}
    with player.page.expect_navigation():
        player.button(said("de", "retry")).click()
    player.ready()

    server.faults = {"*/words-fr.json": "missing"}
    player.go("you")
    player.button(said("de", "settings")).click()
    player.page.get_by_label(said("de", "language")).first.select_option("fr")
    expect(player["#notices"]).to_contain_text(said("de", "needs-part"))
    server.faults = {}
    player.button(said("de", "close")).click()
    player.button(said("de", "retry")).click()
    expect(player["html"]).to_have_attribute("lang", "fr")
