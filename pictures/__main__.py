from base64 import b64encode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from mineduel import bots
from mineduel.formats.record import Record
from mineduel.playthrough import played_through
from mineduel.rng import Rng
from mineduel.site import write_site
from support.chromium import find_chromium
from support.player import Player, nearly_won, prepare
from support.records import game_record, options, saved_game
from support.server import Server

HERE = Path(__file__).parent
WEB, DOCS = HERE.parent / "web", HERE.parent / "docs"
DOT = '<circle cx="71" cy="25" r="22" fill="#e02424" stroke="#fff" stroke-width="6"/>'
TOLD = options(pace=0, explained=["tip-hit", "tip-miss", "tip-flood", "leaving-loses"])


def duel(level: str, until: int) -> Record:
    """Expert against this level, up to the player's first turn with so many mines found."""
    played, rng = played_through(game_record("duel", seed=5, level=level)), Rng(1)
    while played.state.turn or sum(played.state.scores) < until:
        mover = level if played.state.turn else "expert"
        played = played.after(bots.choose(mover, played.state.view(), rng))
    return played.record


def phone(browser: Browser, url: str, record: Record, scheme: str = "light") -> Player:
    """The page, with this game on it."""
    context = browser.new_context(
        viewport={"width": 390, "height": 780},
        has_touch=True,
        color_scheme="dark" if scheme == "dark" else "light",
        reduced_motion="reduce",
        bypass_csp=True,
    )
    return Player(prepare(context, TOLD | saved_game(record)).new_page()).visit(url)


def shot(player: Player) -> str:
    """The screen, as markup."""
    picture = b64encode(player.page.screenshot()).decode()
    return f'<img class="phone" src="data:image/png;base64,{picture}">'


def poster(page: Page, markup: str, width: int, height: int, file: Path) -> None:
    """Draw this in place of the game, with the page's own type and colours."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("markup => { document.querySelector('#poster').innerHTML = markup; }", markup)
    page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    drawn = Image.open(BytesIO(page.screenshot())).convert("RGB")
    drawn.quantize(112, Image.Quantize.FASTOCTREE).save(file, optimize=True)
    print(file.relative_to(HERE.parent))


def draw_all(browser: Browser, url: str) -> None:
    """Write every picture."""
    won = phone(browser, url, nearly_won(duel("sharp", 16)), "dark").finish()
    player = phone(browser, url, duel("medium", 16))
    page, playing = player.page, shot(player)
    player["#chip"].click()
    phones = playing + shot(player) + shot(won)
    faces = player["#new-game .face"].evaluate_all("all => all.map((face) => face.outerHTML)")
    icon = page.evaluate((HERE / "icon.js").read_text("utf-8"))
    (WEB / "icon.svg").write_text(icon, "utf-8")
    (WEB / "icon-turn.svg").write_text(icon.replace("</svg>", f"{DOT}</svg>"), "utf-8")
    name, about = player["h1"].inner_html(), player["meta[name=description]"]
    words = f"<h1>{name}</h1><p>{about.get_attribute('content').partition('.')[0]}.</p>"

    page.keyboard.press("Escape")
    page.add_style_tag(path=HERE / "poster.css")
    page.evaluate("document.body.appendChild(document.createElement('div')).id = 'poster'")
    for size in (192, 512):
        poster(page, icon, size, size, WEB / f"icon-{size}.png")
    preview = f"<section>{words}<div>{''.join(faces)}</div></section>{playing}"
    poster(page, preview, 1200, 630, WEB / "preview.png")
    poster(page, phones, 1290, 840, DOCS / "screenshot.png")


with TemporaryDirectory() as folder, sync_playwright() as playwright:
    write_site(Path(folder))
    server = Server(Path(folder))
    draw_all(playwright.chromium.launch(executable_path=find_chromium(playwright)), server.url)
    server.stop()
