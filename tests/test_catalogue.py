"""The catalogue has every message that the code names, and none that it does not."""

import re
from pathlib import Path
from typing import get_args

from fluent.syntax import ast, parse

from mineduel.bots import LEVELS
from mineduel.coach.speed.clicks import Waste
from mineduel.coach.speed.parts import PARTS as TIME_PARTS
from mineduel.distance import LIMITS
from mineduel.distance.match import REACTIONS
from mineduel.distance.relays import Trouble
from mineduel.fields import DAILY, FIELDS
from mineduel.formats.record import IMPORTED, QUITS
from mineduel.lessons.course import LESSONS
from mineduel.lessons.kinds import KINDS, Task
from mineduel.locales import FOLDER
from mineduel.session.choices import BOARDS, BOMBS, PARTS
from mineduel.session.present.rival import PATIENT, TOPICS, TOPICS_AT_THE_END
from mineduel.session.screen import BombState
from mineduel.storage.settings import Settings

ROOT = Path(__file__).parents[1]
ENTRIES = parse((FOLDER / "en.ftl").read_text("utf-8")).body
IDS = [entry.id.name for entry in ENTRIES if isinstance(entry, ast.Message)]
SOURCES = [*(ROOT / "pkg").rglob("*.py"), *(ROOT / "web").rglob("*.js"), ROOT / "web/index.html"]
CODE = "\n".join(path.read_text("utf-8") for path in SOURCES)

SHARES = ["result", "challenge", "replay", "reply", "position", "puzzle"]
FAMILIES = {
    "language": ["name", "direction"],
    "level": LEVELS,
    "rival": LEVELS,
    "talk": [f"{level}-{topic}" for level in LEVELS for topic in (*TOPICS, *TOPICS_AT_THE_END)]
    + [f"{level}-waited" for level in PATIENT],
    "stage": ["untried", "begun", "lost", "won"],
    "about": [*LEVELS, *FIELDS, *BOARDS, *SHARES],
    "share": SHARES,
    "game": FIELDS,
    "field": [DAILY, IMPORTED, *FIELDS["duel"], *FIELDS["classic"]],
    "boards": BOARDS,
    "bombs": BOMBS,
    "about-bombs": BOMBS,
    "bomb": get_args(BombState),
    "choose": [*PARTS, "names"],
    "lesson": [*LESSONS, *(f"{n}-{at + 1}" for n in LESSONS for at in range(len(LESSONS[n])))],
    "task": get_args(Task),
    "about-task": [*KINDS, *FIELDS],
    "puzzles": [*KINDS, "mixed"],
    "reaction": REACTIONS,
    "demo": [f"{name}{part}" for name in ("board", "puzzle", "relays") for part in ("", "-about")]
    + [f"{name}{part}" for name in ("element", "iframe") for part in ("", "-about", "-copy")],
    "quit": QUITS,
    "you": ["resigned", "late"],
    "quitting": ["resigned", "left"],
    "relay": get_args(Trouble),
    "part": [part for part in TIME_PARTS if part.isalpha()],
    "practise": ["travel", "flagging", "guess", "hunting"],
    "wasted": Waste._fields,
    "ghost": get_args(Settings.__annotations__["ghost"]),
    "limit": LIMITS,
    "about-limit": LIMITS,
}
COMPUTED = {f"{family}-{name}" for family, names in FAMILIES.items() for name in names}


def test_the_catalogue_parses_and_names_each_message_once():
    assert not [entry.content for entry in ENTRIES if isinstance(entry, ast.Junk)]
    assert len(IDS) == len(set(IDS))


def test_every_message_that_is_said_exists():
    said = re.findall(r"""\b(?:say|t)\(\s*"([a-z0-9-]+)["]""", CODE)
    assert len(said) > 300
    assert {*said, *COMPUTED} <= set(IDS)


def test_every_message_is_said():
    named = re.findall(r"""(?="([a-z0-9-]+)"|\{\{([a-z-]+)\}\})""", CODE)
    assert set(IDS) - {name for pair in named for name in pair} - COMPUTED == set()
