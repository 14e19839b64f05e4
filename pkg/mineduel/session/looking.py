"""Operations that give the field over to a review, while the game waits."""

from mineduel.errors import IllegalMoveError
from mineduel.messages import say
from mineduel.session import shelf, table
from mineduel.session.context import Review, Session, index_shown
from mineduel.session.playthrough import read_playthrough, state_before
from mineduel.session.saved import SavedGame


def review(session: Session, game: str | None) -> None:
    """Review a finished game, by default the one on the table."""
    found = shelf.playable(session, game) if game else session.game
    if not found or not found["outcome"]:
        raise IllegalMoveError(say("refused-game-gone"))
    begin_review(session, found)


def review_best(session: Session, subject: str, rank: int) -> None:
    """Replay the game that set one of the best times."""
    best = session.profile["bests"].get(subject, [])[rank : rank + 1]
    if not (best and best[0]["record"]):
        raise IllegalMoveError(say("refused-game-gone"))
    game = table.fresh(session, read_playthrough(best[0]["record"]).record, "deal")
    begin_review(session, game, 0, playing=True)


def begin_review(
    session: Session, game: SavedGame, index: int | None = None, playing: bool = False
) -> None:
    """Show a game before the move with this index, or else its summary."""
    session.tab["review"] = {"game": game, "index": index, "playing": playing}
    session.tab["study"] = None


def step(session: Session, index: int | None, playing: bool) -> None:
    """Go to the position before the move with this index, or to the last one, or to the summary."""
    game = _review(session)["game"]
    count = len(read_playthrough(game["record"]).record.moves)
    if index is None:
        begin_review(session, game)
    else:
        begin_review(session, game, min(index, count), playing and index < count)


def play_board(session: Session) -> None:
    """Play the board of the position that is being studied."""
    if not ((study := session.tab["study"]) and study["board"]):
        raise IllegalMoveError(say("refused-not-now"))
    table.replace(session, table.fresh(session, read_playthrough(study["board"]).record, "board"))


def retry(session: Session) -> None:
    """Play on from the position shown. From the very end, that is the whole game again."""
    text, index = _review(session)["game"]["record"], index_shown(_review(session))
    record, state = read_playthrough(text)
    index = 0 if state.over and index >= len(record.moves) else index
    # Classic's mines were laid around its first dig, so that one stays.
    while record.setup.game == "classic" and not record.imported and index < len(record.moves):
        if state_before(text, index).opened:
            break
        index += 1
    game = table.fresh(session, record.again()._replace(moves=record.moves[:index]), "retry")
    if game["outcome"]:
        raise IllegalMoveError(say("refused-retry-nothing"))
    table.replace(session, game)


def leave(session: Session) -> None:
    """Go back to the game."""
    session.tab["review"] = session.tab["study"] = None


def _review(session: Session) -> Review:
    if not (found := session.tab["review"]):
        raise IllegalMoveError(say("refused-not-now"))
    return found
