"""Operations for links to a game: a replay of it, or a challenge on its field."""

from typing import TypedDict

from mineduel.errors import IllegalMoveError
from mineduel.formats.links import Link, read_link, write_link
from mineduel.formats.record import Record
from mineduel.messages import Message, say
from mineduel.profile import dailies
from mineduel.referee.measures import bbbv
from mineduel.session import table
from mineduel.session.context import Session
from mineduel.session.headlines import seconds
from mineduel.session.looking import begin_review
from mineduel.session.playthrough import Playthrough, read_playthrough
from mineduel.session.saved import SavedGame


class Shares(TypedDict):
    """The fragments of a game's two links, and for a daily attempt a result that spoils nothing."""

    replay: str
    challenge: str
    daily: list[Message]


def share(session: Session) -> Shares:
    """The links for the game under review, or for the finished one on the table."""
    review = session.tab["review"]
    game = review["game"] if review else session.game
    if not (review or game["outcome"]):
        raise IllegalMoveError(say("refused-not-now"))
    played = read_playthrough(game["record"])
    return {
        "replay": write_link(Link("replay", played.record, tuple(game["names"]))),
        "challenge": write_link(Link("challenge", _opening(played))),
        "daily": _daily_result(session, game, played),
    }


def follow(session: Session, link: str) -> None:
    """Open a link. A challenge's field is known, whatever the link says."""
    kind, record, names = read_link(link)
    if kind == "challenge":
        table.replace(session, table.fresh(session, record.again(), "challenge"), say("challenge"))
        return
    game: SavedGame = {**table.fresh(session, record, "replay"), "names": list(names)}
    shown = session.tab["review"]
    if not shown or shown["game"]["record"] != game["record"]:  # a reload keeps its place
        begin_review(session, game, 0)


def _opening(played: Playthrough) -> Record:
    """The same field with the same start: in Classic, the first dig is already made."""
    record, layout = played.record, played.state.layout
    setup = record.setup
    if setup.game == "classic" and setup.start is None and layout and not record.imported:
        first_dig = next((move.square for move in record.moves if move.kind == "dig"), None)
        setup = setup._replace(seed=0, mines=layout.mines, start=first_dig)
    return record.again()._replace(setup=setup, moves=())


def _daily_result(session: Session, game: SavedGame, played: Playthrough) -> list[Message]:
    (record, state), kind = played, played.record.setup.game
    if record.day is None or not state.layout:
        return []
    attempt = dailies.attempt_on(session.profile, kind, record.day)
    if not attempt or attempt["id"] != game["id"]:
        return []
    if kind == "duel":
        won = "share-lost" if state.winner else "share-won"
        outcome = say(won, own=state.scores[0], rival=state.scores[1])
    elif state.winner == 0:
        outcome = say("share-cleared", time=seconds(state.elapsed))
    else:
        cleared = 100 * bbbv(state.layout, state.opened) // bbbv(state.layout)
        outcome = say("share-blast", percent=cleared)
    return [
        say("share-daily", game=kind, day=record.day),
        outcome,
        say("result-streak", days=dailies.streak(session.profile, kind, record.day)),
    ]
