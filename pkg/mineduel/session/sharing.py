"""Operations for links: a replay of a game, a challenge on its field, or one of its positions."""

import re
from typing import TypedDict

from mineduel.errors import IllegalMoveError
from mineduel.formats.links import (
    Link,
    Outcome,
    PositionLink,
    read_link,
    write_link,
    write_position_link,
)
from mineduel.formats.position import read_position
from mineduel.formats.record import Record
from mineduel.grid import only
from mineduel.lessons.kinds import KINDS
from mineduel.messages import Message, say
from mineduel.profile import dailies
from mineduel.referee.daily import daily_number
from mineduel.referee.measures import bbbv
from mineduel.session import table
from mineduel.session.context import Session, index_shown, new_meeting
from mineduel.session.headlines import seconds
from mineduel.session.looking import begin_review
from mineduel.session.playthrough import Playthrough, read_playthrough, state_before
from mineduel.session.saved import SavedGame
from mineduel.session.seats import friend_named
from mineduel.view import View

_PICTURE_WIDTH = 11
_PROGRESS_STEPS = 10


class Share(TypedDict):
    """Something to send to a friend."""

    kind: str
    title: Message
    about: Message
    text: list[Message]
    picture: str
    link: str
    """What follows the site's address."""
    signed: bool
    """Whether the link carries the player's name."""


def share(session: Session) -> list[Share]:
    """All that can be shared of what is on screen, the likeliest first."""
    if study := session.tab["study"]:
        posed = study["posed"]
        kind = posed["task"] if posed["task"] in KINDS else ""
        link = write_position_link(read_position(posed["position"]), kind)
        return [_share("puzzle" if kind else "position", f"#{link}")]
    review = session.tab["review"]
    return shares_of(session, review["game"] if review else session.game)


def shares_of(session: Session, game: SavedGame) -> list[Share]:
    """The same for a game."""
    played, review = read_playthrough(game["record"]), session.tab["review"]
    if not review and not game["outcome"]:
        # The record would give the mines away, to the sender too.
        if not played.shows_position:
            raise IllegalMoveError(say("refused-not-now"))
        return [_position(played.state.view())]
    shown = state_before(game["record"], index_shown(review)) if review else played.state
    shares = [
        *_daily_result(session, game, played),
        _challenge(session, game, played),
        _share("replay", f"#{write_link(Link('replay', played.record, tuple(game['names'])))}"),
    ]
    if game["challenge"] and (outcome := game["outcome"]):
        text = [say("reply-text"), _outcome(played, outcome)]
        shares[-1] = _share("reply", shares[-1]["link"], text)
        shares.reverse()
    return shares if shown.over or not shown.layout else [*shares, _position(shown.view())]


def follow(session: Session, link: str) -> None:
    """Open a link. A challenge's field is known, whatever the link says."""
    if re.match("#?join(=|%3[dD])", link):
        session.tab["meeting"] = {
            **(session.tab["meeting"] or new_meeting("")),
            "invitation": link[:4000],
        }
        return
    found = read_link(link)
    if isinstance(found, PositionLink):
        _open_position(session, found)
        return
    kind, record, names, outcome = found
    if kind == "challenge":
        game = table.fresh(session, record.again(), "challenge")
        news = say("challenge")
        if outcome:
            sender = "".join(names[:1])
            game["challenge"] = {"name": sender, "outcome": outcome}
            news = say("challenge-from", name=friend_named(sender))
        table.replace(session, game, news)
        return
    game = {**table.fresh(session, record, "replay"), "names": list(names)}
    shown = session.tab["review"]
    if not shown or shown["game"]["record"] != game["record"]:  # a reload keeps its place
        begin_review(session, game)


def _open_position(session: Session, link: PositionLink) -> None:
    from mineduel.session.study import posing

    name, shown = write_position_link(*link), session.tab["study"]
    if not shown or shown["link"] != name:  # a reload keeps its place
        posing.begin(session, posing.as_asked(*link))["link"] = name


def _share(kind: str, link: str, text: list[Message] | None = None, picture: str = "") -> Share:
    return {
        "kind": kind,
        "title": say(f"share-{kind}"),
        "about": say(f"about-{kind}"),
        "text": text or [],
        "picture": picture,
        "link": link,
        "signed": False,
    }


def _position(view: View) -> Share:
    return _share("position", f"#{write_position_link(view)}")


def _challenge(session: Session, game: SavedGame, played: Playthrough) -> Share:
    """It carries a result only if that is the sender's own."""
    own = game["origin"] != "replay" and played.record.setup.players == 1
    outcome = game["outcome"] if own else None
    names = (session.settings["firstName"].strip(),) if outcome else ()
    link = write_link(Link("challenge", _opening(played), names, outcome))
    text = [_outcome(played, outcome), say("challenge-text")] if outcome else []
    return {**_share("challenge", f"#{link}", text), "signed": bool(outcome)}


def _opening(played: Playthrough) -> Record:
    """The same field with the same start: in Classic, the first dig is already made."""
    record, layout = played.record, played.state.layout
    setup = record.setup
    if setup.game == "classic" and setup.start is None and layout and not record.imported:
        first_dig = next((move.square for move in record.moves if move.kind == "dig"), None)
        setup = setup._replace(seed=0, mines=layout.mines, start=first_dig)
    return record.again()._replace(setup=setup, moves=())


def _daily_result(session: Session, game: SavedGame, played: Playthrough) -> list[Share]:
    record, outcome = played.record, game["outcome"]
    if record.day is None or not outcome:
        return []
    kind = record.setup.game
    attempt = dailies.attempt_on(session.profile, kind, record.day)
    if not attempt or attempt["id"] != game["id"]:
        return []
    text = [
        say("daily-text", game=kind, number=daily_number(record.day)),
        _outcome(played, outcome),
        say("daily-run", days=dailies.streak(session.profile, kind, record.day, "played")),
    ]
    return [_share("result", f"?game={kind}&field=daily", text, _picture(played))]


def _outcome(played: Playthrough, outcome: Outcome) -> Message:
    own, rival = outcome["scores"]
    if not played.record.setup.solo:
        return say("i-won" if outcome["winner"] == 0 else "i-lost", own=own, rival=rival)
    if outcome["winner"] == 0:
        return say("i-cleared", time=seconds(outcome["elapsed"]))
    return say("i-blasted", percent=_percent_cleared(played))


def _percent_cleared(played: Playthrough) -> int:
    layout, opened = played.state.layout, played.state.opened
    return 100 * bbbv(layout, opened) // bbbv(layout) if layout else 0


def _picture(played: Playthrough) -> str:
    """Who found each mine in turn, or how far the clearing got. Neither says where anything is."""
    record, state = played
    if record.setup.solo:
        done = "🟩" * (_percent_cleared(played) * _PROGRESS_STEPS // 100)
        return (done + "💥").ljust(_PROGRESS_STEPS, "⬜") if state.hit else done + "🏁"
    finds = "".join(
        "🟧" if only(square) & state.found[0] else "🔵"
        for _, square, _ in record.moves
        if only(square) & (state.found[0] | state.found[1])
    )
    return "\n".join(finds[at : at + _PICTURE_WIDTH] for at in range(0, len(finds), _PICTURE_WIDTH))
