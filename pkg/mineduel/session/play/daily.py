"""The daily boards. A day has one attempt, which every tab shares; after it comes practice."""

from mineduel.errors import IllegalMoveError
from mineduel.fields import Game
from mineduel.formats.record import KNOWN, NO_GUESS, Record
from mineduel.messages import say
from mineduel.referee import rules_of
from mineduel.referee.daily import daily_level, daily_setup
from mineduel.storage import dailies
from mineduel.storage.games import SavedGame
from mineduel.storage.kinds import DAILIES
from mineduel.storage.shelf import Shelf


def attempt(shelf: Shelf, game: Game, day: int) -> SavedGame | None:
    """The day's attempt, to begin, go on with or look at. None if it is over and not kept."""
    days = shelf.store.get(DAILIES)
    game_id, stage = dailies.attempt_id(days, game, day), dailies.stage_of(days, game, day)
    stored = shelf.playable(game_id)
    if stored and (stored["outcome"] or stage < dailies.LOST):
        return stored
    if stage == dailies.BEGUN and game_id in shelf.held:
        raise IllegalMoveError(say("daily-elsewhere"))
    if stage != dailies.UNTRIED:
        return None
    return {**shelf.fresh(_board(game, day), "daily"), "id": game_id}


def to_play(shelf: Shelf, game: Game, day: int) -> SavedGame:
    """The attempt if it is still to be made or finished, and otherwise practice."""
    found = attempt(shelf, game, day)
    if found and not found["outcome"]:
        return found
    return practice(shelf, game, day)


def practice(shelf: Shelf, game: Game, day: int) -> SavedGame:
    """A day's board, to no account."""
    return shelf.fresh(_board(game, day).marked(KNOWN), "daily")


def _board(game: Game, day: int) -> Record:
    setup = daily_setup(game, day)
    record = Record(setup, daily_level(game, day)).dated(day)
    return record.marked(NO_GUESS) if rules_of(setup).deals_at_first_dig else record
