"""One tour of every screen and sheet, checked for WCAG 2.2 AA, large text and translation."""

import re

import pytest
from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor
from playwright.sync_api import expect

from mineduel.distance.invitation import Invitation, write_invitation
from mineduel.locales import FOLDER
from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.sources import read_web
from support.axe import COLOUR_RULES, violations
from support.bare_page import runtime
from support.player import PHONE, Player, nearly_won, prepare
from support.records import MODES, game_record, saved_game
from support.relay import Scripted

pytestmark = pytest.mark.tour

CLASSIC = nearly_won(game_record(field="easy", digs=[40]))
# Two floods leave few guesses, which are what a review spends its time on.
DUEL = nearly_won(game_record("duel", 1, "small", 3, [35, 30], "easy"), moves_left=2)
STORED = saved_game(DUEL, savedAt=2) | saved_game(CLASSIC, "b") | saved_game(CLASSIC, "c")
RELAY = "ws://127.0.0.1:7"

LATIN = "abcdefghijklmnopqrstuvwxyz"
CIRCLED = str.maketrans(LATIN + LATIN.upper(), "".join(chr(0x24D0 + n % 26) for n in range(52)))
DATES = re.compile(r"[A-Z][a-z]{2} \d+, \d{4}|[AP]M|[A-Z][a-z]+ \d{4}|MTWTFSS")

WORDS = """() => {
  const named = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  const labels = [...document.body.querySelectorAll("*")].flatMap((element) =>
    named.map((name) => element.getAttribute(name) ?? ""));
  return [document.title, document.body.textContent, ...labels].join(" ");
}"""

# The field may scroll sideways in its own frame, and a text box may too.
SPILLS = """async (width) => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const scope = document.querySelector("dialog[open]") ?? document.documentElement;
  const shown = (all) => [...all].filter((each) => each.checkVisibility());
  const name = (each) => each.id || each.ariaLabel || each.textContent.trim().slice(0, 30);
  const faults = [];
  for (const each of [scope, ...shown(scope.querySelectorAll(".sheet, #panel"))]) {
    if (each.scrollWidth > each.clientWidth) faults.push(`${name(each)} scrolls sideways`);
  }
  for (const each of shown(scope.querySelectorAll("button, a, input, select, textarea, label"))) {
    const { left, right } = each.getBoundingClientRect();
    if (left < -0.5 || right > width + 0.5) faults.push(`${name(each)} leaves the screen`);
    if (!each.matches("button, label")) continue;
    const parts = [each, ...shown(each.querySelectorAll(":not(.unseen, input, select, svg, use)"))];
    const cut = parts.some((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1);
    const tall = each.scrollHeight > each.clientHeight + 2;
    if (cut || tall) faults.push(`${name(each)} is clipped: ${each.innerText}`);
  }
  for (const each of shown(scope.querySelectorAll("#message, #goal:not(.unseen), #tips p"))) {
    if (each.scrollWidth > each.clientWidth) faults.push(`${each.textContent} is clipped`);
  }
  const [bar, headline] = ["#bar", "#message"].map((id) => document.querySelector(id));
  if (headline?.offsetHeight > bar.offsetHeight) faults.push(`${headline.textContent} overflows`);
  return faults;
}"""


# At the usual size of text, a second row would take its height from the field.
WRAPPED = """() => [...document.querySelectorAll("#top, #tools, #result .row, #places")]
  .filter((row) => row.offsetHeight > 60)
  .map((row) => `${row.innerText.replace(/\\s+/g, " ")} takes two rows`)"""


class Tour:
    """Yields the name of each screen while it shows. Add a stop for every new one."""

    def __init__(self, player, translate=str):
        self.player, self.translate = player, translate
        player.page.emulate_media(reduced_motion="reduce")  # a screen is judged once it is at rest

    def __iter__(self):
        for leg in (self.duel, self.classic, self.modes, self.sheets, self.distance, self.study):
            for stop in leg():
                self.player.idle()
                yield stop

    def press(self, *names):
        for name in names:
            self.player.button(self.translate(name)).click()

    def from_you(self, *names):
        self.player.idle()['[data-place="you"]'].press("Enter")
        self.press(*names)

    def wait_for(self, selector):
        expect(self.player[selector].first).to_be_visible()

    def duel(self):
        player = self.player
        yield "a newcomer's duel"
        player.click(player.hidden_mines()[0])
        self.press("Hint", "Show", "Chances on the field")
        self.wait_for("#field [data-chance]")
        yield "a hint and the chances"
        self.from_you("Share this position")
        self.wait_for("#share-position")
        yield "sharing a position"
        self.press("Close")
        player.go("play").finish()
        yield "a duel's result"
        self.press("Share", "Copy")
        expect(player["#sheet-status"]).not_to_be_empty()
        yield "sharing a game"
        self.press("Close", "Review")
        self.wait_for("#viewer")
        expect(player["#review-progress"]).to_be_hidden()
        yield "a review's summary"
        player["#summary li button"].first.click()
        self.wait_for("#field .proved-mine")
        yield "a turning point"
        self.press("Next mistake")
        yield "a mistake"
        self.press("Done")

    def classic(self):
        player = self.player
        for _ in range(2):  # a chart needs two wins
            self.from_you("Past games")
            player["#games button"].first.click()
            player.idle().finish()
        yield "Classic's result"
        player.start_daily().click(player.closed_safe()[0])
        self.press("Pause")
        yield "a paused daily"
        self.press("Resume")
        player.idle().click(player.hidden_mines()[0])
        yield "a lost daily"
        self.press("Share")
        self.wait_for("#share-result")
        yield "sharing a daily"
        self.press("Close", "Review")
        self.wait_for("#viewer")
        expect(player["#review-progress"]).to_be_hidden()
        yield "Classic's summary"
        player["#summary-speed"].click()
        self.wait_for("#speed-verdict")
        yield "the speed coach"
        player["#speed-drill"].click()
        self.wait_for("#rush")
        yield "before a drill"
        self.press("Done")
        player["#summary li button"].last.click()
        self.wait_for("#verdict b")
        yield "Classic's fatal dig"
        self.press("Done")
        player.go("daily")
        self.wait_for("#calendar")
        yield "Daily"
        player.go("friends")
        yield "Friends"
        player.go("play")

    def modes(self):
        player = self.player
        for game, players in MODES:
            player.open_choices(players).draft(game=game, field="medium")
            yield f"choosing {game} for {players}"
            player["#confirm"].click()
            expect(player["dialog"]).to_be_hidden()
            player.idle().click(player.hidden_mines()[0] if game == "duel" else 0)
            yield f"{game} for {players}"
        player.open_choices(2).draft(game="duel", bombs="on")["#confirm"].click()
        expect(player['[data-action="bomb"]']).to_be_visible()
        player.idle().click(player.hidden_mines()[0]).click(player.closed_safe()[0])
        player['[data-action="bomb"]'].click()
        self.wait_for("#notices .notice")
        player.click(0)
        yield "aiming a bomb"
        player.click(0).open_choices()
        player.draft(game="classic", players=1, field="custom")
        player["#new-game"].get_by_label(self.translate("Rows")).fill("1")
        player["#confirm"].click()
        expect(player["#sheet-status"]).not_to_be_empty()
        yield "a refused size"
        self.press("Close")
        player.page.evaluate("location.hash = 'replay=1.'")
        self.wait_for("#notices .notice")
        yield "a notice"

    def sheets(self):
        self.player.page.evaluate("navigator.standalone = false")  # as Safari has it
        self.player.go("you")
        yield "You"
        for sheet, *buttons in (
            ("statistics", "Statistics", "Clear statistics"),
            ("trends", "Speed"),
            ("past-games", "Past games"),
            ("help", "How to play", "Duel"),
            ("settings", "Settings", "Change the keys"),
            ("data", "Your data"),
            ("install", "Install the app"),
        ):
            self.press(buttons[0])
            self.wait_for(f"dialog#{sheet}")
            expect(self.player["dialog progress"]).to_be_hidden()
            if sheet == "settings":
                self.player["summary"].click()
            yield buttons[0]
            for name in buttons[1:]:
                self.press(name)
                yield name
            self.press("Close")
        self.player.go("play")

    def study(self):
        player = self.player
        self.from_you("Open a board or position", "Open")
        expect(player["#sheet-status"]).not_to_be_empty()
        yield "opening a board"
        player["#open-text"].fill("4x2 2 0:0 ..../1221")
        self.press("Open")
        self.wait_for("#prompt")
        player.click(1)
        expect(player["#remark"]).to_contain_text("1-2-2-1")
        yield "a wrong answer"
        self.press("Edit")
        self.wait_for("#editor")
        yield "the editor"
        player.go("learn")
        self.wait_for("#next-step")
        yield "Learn"
        player["#start-rush"].click()
        self.wait_for("#rush")
        yield "before a rush"
        player["#go-on"].click()
        self.wait_for("#tally")
        yield "a rush"
        player.go("learn")["#next-step"].click()
        self.wait_for("#prompt")
        player.click(12)
        self.wait_for("#go-on")
        yield "a lesson"

    def distance(self):
        """With a relay that is a script, so that this page is all that runs."""
        player, address = self.player, self.player.page.url.partition("?")[0].partition("#")[0]
        player.page.route_web_socket(lambda _: True, Scripted().serve)
        invitation = Invitation("1" * 64, "2" * 32, "big", 99_999, "", [RELAY])
        player.visit(f"{address}?relays={RELAY}#{write_invitation(invitation)}")
        self.wait_for('#join [data-action="join"]')
        yield "a friend's invitation"
        self.press("Close")
        player.go("friends")['[data-action="invite"]'].click()
        self.wait_for("#invite .code svg")
        yield "inviting"
        self.press("Close")
        self.wait_for("[data-match]")
        yield "Friends, with a row"
        player["#matches .row button"].click()
        player.go("play")


class Circler(Visitor):
    def visit_TextElement(self, node: ast.TextElement):  # noqa: N802
        node.value = circled(node.value)


def circled(text):
    return text.translate(CIRCLED)


def assert_none(faults):
    assert not faults, "\n".join(faults)


def test_no_screen_has_an_axe_violation_in_either_theme(play):
    player, faults = play(device=PHONE, stored=STORED), []
    for stop in Tour(player):
        for scheme, only in (("dark", COLOUR_RULES), ("light", None)):  # they differ only in colour
            player.page.emulate_media(color_scheme=scheme)
            faults += [f"{stop}, {scheme}: {each}" for each in violations(player.page, only)]
    assert_none(faults)


def test_text_at_twice_its_size_fits_320_pixels(new_profile, site_url):
    context = new_profile(viewport={"width": 320, "height": 640})
    page = prepare(context, STORED).new_page()
    context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player = Player(page).visit(site_url)
    expect(player["html"]).to_have_css("font-size", "32px")
    assert_none([f"{stop}: {each}" for stop in Tour(player) for each in page.evaluate(SPILLS, 320)])


def test_every_language_fits_320_pixels(play):
    player, faults = play(device={"viewport": {"width": 320, "height": 568}}, stored=STORED), set()
    tags = sorted((path.stem for path in FOLDER.glob("*.ftl")), key="en".__eq__)
    for _ in Tour(player):
        for tag in tags:
            player.prefer_language(tag)
            found = player.page.evaluate(SPILLS, 320) + player.page.evaluate(WRAPPED)
            faults |= {f"{tag}: {each}" for each in found}
    assert_none(sorted(faults))


def test_no_word_is_written_in_code(tmp_path, start_server, new_profile):
    """With the catalogue in a pseudo-language, any Latin word on the page was written in code."""
    web = read_web()
    catalogue = parse(web["locales/en.ftl"].decode())
    Circler().visit(catalogue)
    web = {name: content for name, content in web.items() if not name.startswith("locales/")}
    web["locales/en.ftl"] = serialize(catalogue).replace(circled("ltr"), "ltr").encode()
    publish(assemble(web, runtime(), relays=RELAY), tmp_path)
    page = prepare(new_profile(), STORED).new_page()
    player, faults = Player(page).visit(start_server(tmp_path).url), []
    for stop in Tour(player, circled):
        text = DATES.sub("", page.evaluate(WORDS).replace('<p class="notice">', ""))
        faults += [f"{stop}: {word}" for word in re.findall("[A-Za-z]{2,}", text)]
    assert_none(faults)
