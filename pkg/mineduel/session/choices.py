"""What to play: from an address, from last time, or the nearest that there is to a wish."""

from typing import TypedDict

from mineduel.bots import DEFAULT_LEVEL, LEVELS
from mineduel.errors import BadInputError
from mineduel.fields import DAILY, FIELDS, Game, default_field, field_named, name_of
from mineduel.formats.record import IMPORTED, NO_GUESS, Record
from mineduel.messages import Message, say
from mineduel.referee import Setup, rules_of
from mineduel.referee.rules import RULES
from mineduel.storage.counting import field_of

Wishes = dict[str, str]
"""Some of a choice's parts, as an address or a menu gives them."""

PARTS = ("game", "players", "field", "level", "boards", "bombs")
BOARD, PUZZLE, KIND = "board", "puzzle", "kind"
"""What an address may give besides."""
ORDINARY, WITHOUT_GUESSES = BOARDS = ("ordinary", "no-guess")
OFF, ON = BOMBS = ("off", "on")


class Choice(TypedDict):
    """What to play."""

    game: Game
    players: int
    field: str
    level: str | None
    boards: str | None
    bombs: str | None


def mode_of(game: Game, players: int) -> str:
    """A game and its count of players, as one name."""
    return f"{game}-{players}"


def choice_of(record: Record) -> Choice:
    """The choice that names a game."""
    setup = record.setup
    field = field_of(record)
    is_dealt = rules_of(setup).deals_at_first_dig and field not in (DAILY, IMPORTED)
    boards = WITHOUT_GUESSES if NO_GUESS in record.marks else ORDINARY
    return {
        "game": setup.game,
        "players": setup.players,
        "field": field,
        "level": record.level if record.day is None else None,
        "boards": boards if is_dealt else None,
        "bombs": BOMBS[setup.bombs] if rules_of(setup).has_bombs and record.day is None else None,
    }


def wishes_of(choice: Choice) -> Wishes:
    """The parts that a choice has."""
    return {part: str(value) for part, value in choice.items() if value is not None}


def completed(wishes: Wishes) -> Choice:
    """The choice nearest to these wishes, with the defaults for whatever they lack."""
    game: Game = next((name for name in FIELDS if name == wishes.get("game")), "duel")
    players = 2 if wishes.get("players") == "2" else 1
    field, level, boards = (wishes.get(part, "") for part in ("field", "level", "boards"))
    choice: Choice = {
        "game": game,
        "players": players,
        "field": field,
        "level": None,
        "boards": None,
        "bombs": None,
    }
    rules = RULES[game, players]
    if field == DAILY and players == 1:
        return choice
    try:
        choice["field"] = name_of(game, field_named(game, field))
    except BadInputError:
        choice["field"] = default_field(game, players)
    if rules.deals_at_first_dig:
        choice["boards"] = boards if boards in BOARDS else ORDINARY
    if rules.has_bombs:
        choice["bombs"] = ON if wishes.get("bombs") == ON else OFF
    if players < rules.sides:
        choice["level"] = level if level in LEVELS else DEFAULT_LEVEL
    return choice


def as_usual(usual: Wishes, wishes: Wishes) -> Choice:
    """The choice nearest to these wishes, with the rest as it was last played."""
    mode = completed(usual | wishes)
    field = usual.get(mode_of(mode["game"], mode["players"]), "")
    return completed(usual | {"field": "" if field == DAILY else field} | wishes)


def remembered(usual: Wishes, choice: Choice) -> Wishes:
    """The usual choices, once this one has been played."""
    wishes = wishes_of(choice)
    field = wishes.pop("field")
    return usual | wishes | {mode_of(choice["game"], choice["players"]): field}


def complaint(wishes: Wishes) -> list[Message]:
    """Why an address does not get what it asks for, if it does not."""
    choice = completed(wishes)
    for part, given in wishes_of(choice).items():
        asked = wishes.get(part, given)
        if part == "field" and asked != given and choice["boards"] and "/" in asked:
            try:
                field_named(choice["game"], asked)
            except BadInputError as error:
                return [error.message]
        elif asked != given:
            return [say("address-unknown", name=part, asked=asked[:30], instead=given)]
    return []


def dealt(choice: Choice, seed: int, first: int) -> Record:
    """A new game of this kind."""
    game = choice["game"]
    setup = Setup(game, choice["players"], field_named(game, choice["field"]), seed)
    setup = setup._replace(bombs=choice["bombs"] == ON)
    record = Record(setup._replace(first=first % rules_of(setup).sides), choice["level"])
    return record.marked(NO_GUESS) if choice["boards"] == WITHOUT_GUESSES else record


def field_name(game: Game, field: str) -> Message:
    """A field in words."""
    if field in (DAILY, IMPORTED, *FIELDS[game]):
        return say(f"field-{field}")
    return say("field-size", **field_named(game, field)._asdict())


def rival_name(level: str) -> Message:
    """Who plays at this level."""
    return say(f"rival-{level}")
