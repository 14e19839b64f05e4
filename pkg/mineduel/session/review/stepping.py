"""Operations in a review."""

from mineduel.errors import IllegalMoveError
from mineduel.messages import say
from mineduel.playthrough import read_playthrough, state_before
from mineduel.session.activity import Review, playing
from mineduel.session.present.shares import Share, shares_of
from mineduel.session.request import Request
from mineduel.session.tab import Tab, dismiss, push
from mineduel.storage.shelf import Shelf


def index_shown(review: Review) -> int:
    """The index of the move before which the field stands, or the count of moves at the end."""
    count = len(read_playthrough(review["game"]["record"]).effects)
    return count if review["index"] is None else min(review["index"], count)


def step(tab: Tab, review: Review, index: int | None, playing: bool) -> None:
    """Go to the position before the move with this index, or to the last one, or to the summary."""
    count = len(read_playthrough(review["game"]["record"]).effects)
    review["index"] = None if index is None else min(index, count)
    review["playing"] = playing and index is not None and index < count
    dismiss(tab, "replay")


def retry(shelf: Shelf, tab: Tab, review: Review) -> None:
    """Practise from the position shown. From the very end, that is the whole game again."""
    record, state, effects = played = read_playthrough(review["game"]["record"])
    index = 0 if state.over and index_shown(review) == len(effects) else index_shown(review)
    if played.rules.deals_at_first_dig and not record.imported and record.setup.start is None:
        # The mines were laid around the first dig, so that one stays.
        index = max(index, next((at for at, move in enumerate(effects, 1) if move.dug), 0))
    game = shelf.fresh(record.again()._replace(moves=record.moves[:index]), "retry")
    if game["outcome"]:
        raise IllegalMoveError(say("refused-retry-nothing"))
    review["playing"], game["names"] = False, review["game"]["names"]
    push(tab, {**playing(game), "trying": game["record"]})


def share(request: Request, review: Review) -> list[Share]:
    """The game's links, and the position shown."""
    game = review["game"]
    return shares_of(request, game, state_before(game["record"], index_shown(review)))
