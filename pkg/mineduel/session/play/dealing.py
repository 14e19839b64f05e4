"""Operations that choose the game on the table."""

from mineduel.errors import IllegalMoveError
from mineduel.fields import DAILY, Game, field_named, name_of
from mineduel.formats.links import LONGEST_NAME
from mineduel.formats.record import IMPORTED, Record
from mineduel.messages import say
from mineduel.playthrough import read_playthrough
from mineduel.referee import rules_of
from mineduel.session import choices, table
from mineduel.session.activity import Play, playing
from mineduel.session.choices import Choice, Wishes, choice_of, wishes_of
from mineduel.session.play import daily as days
from mineduel.session.present.home import next_names
from mineduel.session.request import Request
from mineduel.session.tab import Tab, table_of
from mineduel.storage.games import SavedGame
from mineduel.storage.settings import PAIR

_WORTH_A_WORD = 4
"""Moves. A shorter game is put aside in silence."""


def choose(request: Request, tab: Tab, wishes: dict[str, str]) -> None:
    """Deal a game that differs from the one on the table as the player wishes."""
    old = table_of(tab)["game"]
    played = read_playthrough(old["record"])
    current, names = choice_of(played.record), next_names(old, request.settings)
    if "/" in wishes.get("field", ""):
        field_named("classic", wishes["field"])  # a size out of range is refused, not replaced
        request.configure({"custom": wishes["field"]})
    if wishes.keys() & PAIR:
        names = [wishes.get(part, "").strip()[:LONGEST_NAME] for part in PAIR]
        request.configure(dict(zip(PAIR, names, strict=True)))
    choice = choices.as_usual(request.settings["usual"], _lasting(current, wishes) | wishes)
    rival_only = choice | {"players": current["players"], "level": current["level"]} == current
    untouched = not (played.under_way or old["outcome"])
    if old["origin"] == "challenge" and untouched and rival_only and choice != current:
        game = _against_another(request, played.record, choice, names)
        request.shelf.remove(old["id"])
        table.seat(request.shelf, tab, {**game, "previous": old["previous"]})
        return
    game = game_for(request, choice, names)
    invested = played.under_way and len(played.effects) >= _WORTH_A_WORD and game["id"] != old["id"]
    table.replace(request, tab, game, *[say("dealt")] * invested)


def new(request: Request, tab: Tab) -> None:
    """Deal again with the same choices and names. A daily or imported board is one of a kind."""
    choose(request, tab, {})


def race(request: Request, tab: Tab, record: str) -> None:
    """Deal Classic on a game's field, with that game's pace as the ghost."""
    from mineduel.session.present.pace import pace_of  # few games have a ghost

    played = read_playthrough(record)
    if not played.rules.raced:
        raise IllegalMoveError(say("refused-not-now"))
    field = name_of("classic", played.record.setup.field)
    choose(request, tab, {"game": "classic", "players": "1", "field": field})
    request.configure({"ghost": "replay", "raced": {field: pace_of(played)}})


def again(request: Request, tab: Tab, play: Play) -> None:
    """Play Again: the same position or board if it was a given one, or else a new deal."""
    old = play["game"]
    if not old["outcome"]:
        raise IllegalMoveError(say("refused-not-now"))
    record = read_playthrough(play["trying"] or old["record"]).record
    if play["trying"]:
        game: SavedGame = {**request.shelf.fresh(record, "retry"), "names": old["names"]}
        tab["stack"][-1] = {**playing(game), "trying": play["trying"]}
    elif old["origin"] in ("daily", "challenge", "board") or old["challenge"]:
        setup = record.setup._replace(first=record.setup.first ^ (record.setup.players - 1))
        rematch = record.again()._replace(setup=setup, moves=())
        rematch = rematch if record.day is None else rematch.dated(record.day)
        game = request.shelf.fresh(rematch, "retry" if old["challenge"] else old["origin"])
        table.replace(request, tab, {**game, "challenge": old["challenge"], "names": old["names"]})
    else:
        new(request, tab)


def daily(request: Request, tab: Tab, game: Game | None) -> None:
    """Today's board, by default of the game on the table; or its result, once played."""
    game = game or read_playthrough(table_of(tab)["game"]["record"]).record.setup.game
    if (found := days.attempt(request.shelf, game, request.today)) and found["outcome"]:
        table.replace(request, tab, found)
    else:
        choose(request, tab, {"game": game, "field": DAILY, "players": "1"})


def past_daily(request: Request, tab: Tab, game: Game, day: int) -> None:
    """An earlier day's board, as practice."""
    if day >= request.today:
        raise IllegalMoveError(say("refused-not-now"))
    table.replace(request, tab, days.practice(request.shelf, game, day))


def resume(request: Request, tab: Tab, game: str) -> None:
    """Go on with a stored game. If another tab has it, both follow it."""
    stored = request.shelf.playable(game)
    if not stored or stored["outcome"] or request.shelf.has_ended(game):
        raise IllegalMoveError(say("refused-game-gone"))
    table.replace(request, tab, stored)


def game_for(request: Request, choice: Choice, names: list[str]) -> SavedGame:
    """A game of this kind, which becomes the usual one."""
    if choice["field"] == DAILY:
        return days.to_play(request.shelf, choice["game"], request.today)
    settings = request.settings
    if (usual := choices.remembered(settings["usual"], choice)) != settings["usual"]:
        request.configure({"usual": usual})
    first = settings["first"].get(choices.mode_of(choice["game"], choice["players"]), 0)
    return named(request.shelf.fresh(choices.dealt(choice, request.seed, first), "deal"), names)


def named(game: SavedGame, names: list[str]) -> SavedGame:
    """With these two in its seats, if it is for two."""
    is_for_two = read_playthrough(game["record"]).record.setup.players == 2
    return {**game, "names": names} if is_for_two else game


def keep_up(request: Request, tab: Tab, play: Play) -> None:
    """Follow other tabs, and at midnight give an untouched daily board up for the new day's."""
    request.overtaken |= table.catch_up(request.shelf, play)
    record = read_playthrough(play["game"]["record"]).record
    if record.unaided and record.day != request.today and not record.moves:
        game = days.to_play(request.shelf, record.setup.game, request.today)
        table.replace(request, tab, game, say("daily-turned"))
        request.overtaken = True


def _lasting(current: Choice, wishes: Wishes) -> Wishes:
    """The parts of this game's choice that carry over to the next."""
    kept = wishes_of(current)
    mode = {part: kept[part] for part in ("game", "players")}
    if current["field"] in (DAILY, IMPORTED) or any(wishes.get(p, v) != v for p, v in mode.items()):
        return mode
    return kept


def _against_another(
    request: Request, record: Record, choice: Choice, names: list[str]
) -> SavedGame:
    setup = record.setup._replace(players=choice["players"])
    setup = setup._replace(first=setup.first % rules_of(setup).sides)
    return named(
        request.shelf.fresh(Record(setup, choice["level"], record.marks), "challenge"), names
    )
