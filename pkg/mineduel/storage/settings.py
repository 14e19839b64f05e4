"""The player's options. Only those that were set are stored, each with the time of its change."""

from typing import Literal, TypedDict, cast

from mineduel.errors import BadInputError, quoted
from mineduel.formats.links import LONGEST_NAME
from mineduel.messages import say
from mineduel.schema import Json, checked, fits

PAIR: tuple[Literal["firstName"], Literal["secondName"]] = ("firstName", "secondName")
_NAMES = (*PAIR, "ownName")


class Settings(TypedDict):
    """Every option, with its value."""

    firstName: str
    secondName: str
    """The last two who played each other on this device."""
    ownName: str
    """For links and invitations."""
    language: str
    """A tag, or nothing to follow the browser."""
    theme: Literal["auto", "light", "dark"]
    pace: int
    """Milliseconds that each of the computer's moves takes, at least."""
    hold: int
    """Milliseconds until a long press flags."""
    sound: bool
    upright: bool
    """Whether a wide field is drawn turned on an upright screen."""
    squareSize: int
    """Pixels, or 0 to fit the room."""
    questionMarks: bool
    keys: dict[str, str]
    """By action, the keys that were rebound."""
    vibrate: bool
    dim: bool
    pointerKeys: bool
    helpForTwo: bool
    talk: bool
    notify: bool
    """Whether a turn in a duel at a distance gives a notification."""
    ghost: Literal["off", "best", "replay"]
    """Whose pace is shown in Classic for one."""
    raced: dict[str, list[int]]
    """The pace of the replay that was last chosen for that, by its field."""
    explained: list[str]
    """The tips that have been given."""
    custom: str
    """The last custom field."""
    usual: dict[str, str]
    """The last game, players, level, boards and bombs chosen, and by mode the last field."""
    first: dict[str, int]
    """By mode, the side that starts the next game."""


DEFAULTS: Settings = {
    "firstName": "",
    "secondName": "",
    "ownName": "",
    "language": "",
    "theme": "auto",
    "pace": 650,
    "hold": 450,
    "sound": True,
    "upright": True,
    "squareSize": 0,
    "questionMarks": False,
    "keys": {},
    "vibrate": True,
    "dim": False,
    "pointerKeys": True,
    "helpForTwo": False,
    "talk": True,
    "notify": False,
    "ghost": "off",
    "raced": {},
    "explained": [],
    "custom": "20x20/70",
    "usual": {"level": "beginner"},
    "first": {},
}


class Chosen(TypedDict):
    """The options that were set, and when."""

    values: dict[str, object]
    at: dict[str, int]


NONE_CHOSEN: Chosen = {"values": {}, "at": {}}


def in_force(chosen: Chosen) -> Settings:
    """The defaults, but for each sound value that was set."""
    kinds = Settings.__annotations__
    sound = {n: v for n, v in chosen["values"].items() if n in kinds and fits(kinds[n], v)}
    return cast(Settings, dict(DEFAULTS) | sound)


def changed(chosen: Chosen, changes: Json, now: int) -> Chosen:
    """With these options set."""
    for name, value in changes.items():
        if name not in DEFAULTS:
            raise BadInputError(say("refused-bad-value", name=quoted(name)))
        checked(Settings.__annotations__[name], value, name)
    stamps = {name: max(now, chosen["at"].get(name, 0) + 1) for name in changes}
    return {"values": chosen["values"] | _clipped(changes), "at": chosen["at"] | stamps}


def merged(ours: Chosen, theirs: Chosen) -> Chosen:
    """Each option as it was last set."""
    later = [
        name
        for name in theirs["values"]
        if name not in ours["values"] or theirs["at"].get(name, 0) > ours["at"].get(name, 0)
    ]
    return {
        "values": ours["values"] | {name: theirs["values"][name] for name in later},
        "at": ours["at"] | {name: theirs["at"].get(name, 0) for name in later},
    }


def with_import(ours: Chosen, theirs: Chosen) -> Chosen:
    """A file gives only the options that were never set here, and the names that are blank."""
    own = {name for name, value in ours["values"].items() if value or name not in _NAMES}
    given = {name: value for name, value in _clipped(theirs["values"]).items() if name not in own}
    return {"values": ours["values"] | given, "at": ours["at"]}


def _clipped(values: Json) -> Json:
    names = [name for name in _NAMES if isinstance(values.get(name), str)]
    return values | {name: values[name][:LONGEST_NAME] for name in names}
