"""The choices that the page offers."""

from mineduel.bots import LEVELS
from mineduel.fields import DAILY, FIELDS
from mineduel.messages import Message, say
from mineduel.session.choices import BOARDS, Choice, field_name, level_name, wishes_of
from mineduel.session.screen import Menu

CUSTOM = "custom"
"""Not a field, but the entry that asks for a size."""


def menus_of(choice: Choice) -> list[Menu]:
    """A menu for each part that this choice has."""
    game = choice["game"]
    fields = [*FIELDS[game], *[DAILY] * (choice["players"] == 1), choice["field"]]
    levels = [choice["level"] or ""] if choice["field"] == DAILY else LEVELS
    options: dict[str, dict[str, Message]] = {
        "game": {name: say(f"game-{name}") for name in FIELDS},
        "players": {"1": say("players-one"), "2": say("players-two")},
        "field": {name: field_name(game, name) for name in fields},
        "level": {name: level_name(name) for name in levels},
        "boards": {name: say(f"boards-{name}") for name in BOARDS},
    }
    if game == "classic":
        options["field"][CUSTOM] = say("field-custom")
    return [
        {
            "part": part,
            "label": say(f"choose-{part}"),
            "value": value,
            "options": [{"value": name, "label": label} for name, label in options[part].items()],
        }
        for part, value in wishes_of(choice).items()
    ]
