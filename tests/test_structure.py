"""The shell's folders have one order. import-linter holds Python's."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
WEB = ROOT / "web"
# Each may import those in the rows below it.
ORDER = "places, dialogs embed, screens, state, net storage, platform, board cast, engine"
RANKS = {folder: rank for rank, row in enumerate(ORDER.split(",")) for folder in row.split()}


def imports_between_folders():
    for path in [*WEB.glob("*/*.js"), *WEB.glob("*/*.css")]:
        for other in re.findall(r"""(?:from|import)[ (]+"\.\./(\w+)/""", path.read_text("utf-8")):
            yield path.parent.name, other


def test_imports_run_one_way_between_the_shells_folders():
    assert {path.name for path in WEB.iterdir() if path.is_dir()} == {*RANKS, "generated"}
    pairs = set(imports_between_folders())
    assert len(pairs) > 10
    assert {(own, other) for own, other in pairs if RANKS[other] <= RANKS[own]} == set()


def test_nothing_above_the_referee_asks_which_game_it_is():
    asking = re.compile(r"""(==|!=|\bin) \(?"(duel|classic)\"""")
    sources = [*WEB.rglob("*.js"), *(ROOT / "pkg/mineduel/session").rglob("*.py")]
    sources += (ROOT / "pkg/mineduel/storage").rglob("*.py")
    assert [path.name for path in sources if asking.search(path.read_text("utf-8"))] == []


def test_every_colour_and_size_is_a_token():
    """Other sheets may use lengths that follow from the text, and ask how much room there is."""
    literal = re.compile(r"#[0-9a-f]{3,8}\b(?![^;{}]*\{)|\b(rgb|hsl)a?\(|\d(px|rem|pt)\b")
    sheets = [path for path in WEB.rglob("*.css") if path.name != "tokens.css"]
    texts = {path.name: path.read_text("utf-8") for path in sheets}
    rules = {name: re.sub(r"@(media|container).*", "", text) for name, text in texts.items()}
    assert {name: found[0] for name in rules if (found := literal.search(rules[name]))} == {}
