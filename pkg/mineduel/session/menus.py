"""The choices that the New game sheet offers."""

from typing import TypedDict

from mineduel.bots import DEFAULT_LEVEL, LEVELS
from mineduel.fields import DAILY, FIELDS, Game, default_field
from mineduel.formats.record import IMPORTED
from mineduel.messages import Message, say
from mineduel.profile.settings import Settings
from mineduel.session import choices
from mineduel.session.choices import BOARDS, ORDINARY, Choice, Wishes, field_name, level_name

CUSTOM = "custom"
"""Not a field, but the option that asks for a size. A draft keeps that size under this key."""


class Option(TypedDict):
    """One value of a part, and a word on it."""

    value: str
    label: Message
    about: Message | None


class Menu(TypedDict):
    """One part of the choice of what to play."""

    part: str
    key: str
    """Where the sheet's draft keeps its value."""
    when: dict[str, str]
    """It is offered while the draft holds all of these."""
    label: Message
    default: str
    options: list[Option]
    """None for the names, which are typed."""


def menus() -> list[Menu]:
    """Every menu, in order."""
    games = [_option(game, say(f"game-{game}"), say(f"about-{game}")) for game in FIELDS]
    levels = [_option(level, level_name(level), say(f"about-{level}")) for level in LEVELS]
    boards = [_option(name, say(f"boards-{name}"), say(f"about-{name}")) for name in BOARDS]
    return [
        _menu("game", {}, games),
        *(_opponents(game) for game in FIELDS),
        *(_fields(game, players) for game in FIELDS for players in (1, 2)),
        {**_menu("level", {"game": "duel", "players": "1"}, levels), "default": DEFAULT_LEVEL},
        {**_menu("boards", {"game": "classic"}, boards), "default": ORDINARY},
        _menu("names", {"players": "2"}, []),
    ]


def draft_of(choice: Choice, settings: Settings) -> Wishes:
    """What the sheet opens on: this game's choices, and for other modes the last ones."""
    draft = settings["usual"] | {"game": choice["game"], "players": str(choice["players"])}
    if choice["field"] not in (DAILY, IMPORTED):
        draft = choices.remembered(draft, choice)
    size = choice["field"] if "/" in choice["field"] else settings["custom"]
    return {key: CUSTOM if "/" in value else value for key, value in draft.items()} | {CUSTOM: size}


def _opponents(game: Game) -> Menu:
    alone = say("opponent-computer" if game == "duel" else "opponent-none")
    friend = _option("2", say("opponent-friend"), say("about-friend"))
    return _menu("players", {"game": game}, [_option("1", alone, None), friend])


def field_options(game: Game) -> list[Option]:
    """A game's standard fields."""
    return [
        _option(name, field_name(game, name), say("about-field", **field._asdict()))
        for name, field in FIELDS[game].items()
    ]


def _fields(game: Game, players: int) -> Menu:
    options = field_options(game) + [_option(CUSTOM, say("field-custom"), None)] * (
        game == "classic"
    )
    menu = _menu("field", {"game": game, "players": str(players)}, options)
    return {**menu, "key": choices.mode_of(game, players), "default": default_field(game, players)}


def _menu(part: str, when: Wishes, options: list[Option]) -> Menu:
    return {
        "part": part,
        "key": part,
        "when": when,
        "label": say(f"choose-{part}"),
        "default": options[0]["value"] if options else "",
        "options": options,
    }


def _option(value: str, label: Message, about: Message | None) -> Option:
    return {"value": value, "label": label, "about": about}
