"""With the catalogue in a pseudo-language, any Latin word on the page was written in code."""

import re

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor
from playwright.sync_api import expect

from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.sources import MESSAGES, read_web
from support.bare_page import runtime
from support.player import Player, prepare

LATIN = "abcdefghijklmnopqrstuvwxyz"
CIRCLED = str.maketrans(LATIN + LATIN.upper(), "".join(chr(0x24D0 + n % 26) for n in range(52)))

WORDS = """() => {
  const named = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  const labels = [...document.body.querySelectorAll("*")].flatMap((element) =>
    named.map((name) => element.getAttribute(name) ?? ""));
  return [document.title, document.body.textContent, ...labels].join(" ");
}"""
DATES = re.compile(r"[A-Z][a-z]{2} \d+, \d{4}|[AP]M")


class Circler(Visitor):
    def visit_TextElement(self, node: ast.TextElement):  # noqa: N802
        node.value = node.value.translate(CIRCLED)


def circled(text):
    return text.translate(CIRCLED)


def test_no_word_is_written_in_code(tmp_path, start_server, new_context):
    web = read_web()
    catalogue = parse(web[MESSAGES].decode())
    Circler().visit(catalogue)
    publish(assemble(web | {MESSAGES: serialize(catalogue).encode()}, runtime()), tmp_path)
    page = prepare(new_context(service_workers="block")).new_page()
    player = Player(page).visit(f"{start_server(tmp_path).url}?field=small&level=easy")

    def check():
        text = DATES.sub("", player.idle().page.evaluate(WORDS).replace('<p class="notice">', ""))
        assert re.findall("[A-Za-z]{2,}", text) == []

    def press(*names):
        for name in names:
            player.button(circled(name)).first.click()
            check()

    press("Hint", "Show", "Chances on the field")
    player.finish()
    press("Share", "Copy the replay", "Close", "Review")
    expect(player["#review-progress"]).to_be_hidden()
    press("Next mistake", "Previous move", "Done")
    player.choose(game="classic", players=1, field="easy").click(0)
    press("Pause", "Resume", "New game", "Bring back")
    player.finish()
    press("How to play", "Duel", "Close")
    for sheet in (["Statistics", "Clear statistics"], ["Past games"]):
        press("Menu and settings", *sheet, "Close")
    press("Menu and settings", "Open a board or position", "Open")
    expect(player["#status"]).not_to_be_empty()
    player["#open-text"].fill("4x2 2 0:0 ..../1221")
    press("Open")
    expect(player["#verdict"]).to_contain_text("1-2-2-1")
    check()
