"""The choices that the New game sheet offers."""

from typing import TypedDict

from mineduel.bots import DEFAULT_LEVEL, LEVELS
from mineduel.fields import DAILY, FIELDS, Game, default_field
from mineduel.formats.record import IMPORTED
from mineduel.messages import Message, say
from mineduel.referee.rules import RULES
from mineduel.session import choices
from mineduel.session.choices import BOARDS, BOMBS, ORDINARY, Choice, Wishes, field_name, rival_name
from mineduel.session.screen import Option
from mineduel.storage.settings import PAIR, Settings

CUSTOM = "custom"
"""Not a field, but the option that asks for a size. A draft keeps that size under this key."""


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
    levels = [_option(level, rival_name(level), say(f"about-{level}")) for level in LEVELS]
    boards = [_option(name, say(f"boards-{name}"), say(f"about-{name}")) for name in BOARDS]
    return [
        _menu("game", {}, games),
        *(_opponents(game) for game in FIELDS),
        *(_fields(game, players) for game in FIELDS for players in (1, 2)),
        _menu("bombs", {"game": "duel"}, bomb_options()),
        {**_menu("level", {"game": "duel", "players": "1"}, levels), "default": DEFAULT_LEVEL},
        {**_menu("boards", {"game": "classic"}, boards), "default": ORDINARY},
        _menu("names", {"players": "2"}, []),
    ]


def draft_of(choice: Choice, names: list[str], settings: Settings) -> Wishes:
    """What the sheet opens on: this game's choices, and for other modes the last ones."""
    draft = settings["usual"] | {"game": choice["game"], "players": str(choice["players"])}
    if choice["field"] not in (DAILY, IMPORTED):
        draft = choices.remembered(draft, choice)
    size = choice["field"] if "/" in choice["field"] else settings["custom"]
    draft = {key: CUSTOM if "/" in value else value for key, value in draft.items()}
    return draft | {CUSTOM: size} | dict(zip(PAIR, names, strict=False))


def _opponents(game: Game) -> Menu:
    alone = say("opponent-computer" if RULES[game, 1].sides > 1 else "opponent-none")
    friend = _option("2", say("two-players"), say("about-friend"))
    return _menu("players", {"game": game}, [_option("1", alone, None), friend])


def field_options(game: Game) -> list[Option]:
    """A game's standard fields."""
    return [
        _option(name, field_name(game, name), say("about-field", **field._asdict()))
        for name, field in FIELDS[game].items()
    ]


def bomb_options() -> list[Option]:
    """Without, and with."""
    return [_option(name, say(f"bombs-{name}"), say(f"about-bombs-{name}")) for name in BOMBS]


def _fields(game: Game, players: int) -> Menu:
    custom = [_option(CUSTOM, say("field-custom"), None)] * RULES[game, players].deals_at_first_dig
    options = field_options(game) + custom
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
