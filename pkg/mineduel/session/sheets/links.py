"""Opening a link: an invitation, a position, a replay or a challenge."""

import zlib

from mineduel.formats.links import (
    Link,
    PositionLink,
    kind_of,
    read_link,
    unescaped,
    write_link,
    write_position_link,
)
from mineduel.messages import say
from mineduel.playthrough import played_through
from mineduel.referee.daily import is_daily
from mineduel.session import table
from mineduel.session.activity import Activity, reviewing
from mineduel.session.play import daily
from mineduel.session.present.seats import friend_named
from mineduel.session.present.shares import for_one
from mineduel.session.request import Request
from mineduel.session.study import posing
from mineduel.session.tab import Tab, circle_of, push
from mineduel.storage.games import Challenge


def follow(request: Request, tab: Tab, text: str) -> bool:
    """Open a link of ours, and say whether the text held one."""
    if (kind := kind_of(text)) == "join":
        plain = unescaped(text)
        circle_of(tab)["invitation"] = "#" + plain[plain.lower().find("join") :][:4000]
    elif kind:
        open_link(request, tab, read_link(text))
    return bool(kind)


def open_link(request: Request, tab: Tab, found: Link | PositionLink) -> None:
    """One that is open already keeps its place."""
    if isinstance(found, Link) and found.kind == "challenge":
        _take_challenge(request, tab, found)
        return
    name = f"#{write_link(found) if isinstance(found, Link) else write_position_link(*found)}"
    if name in (links := [each["link"] for each in tab["stack"]]):
        del tab["stack"][links.index(name) + 1 :]
        return
    opened: Activity
    if isinstance(found, PositionLink):
        opened = posing.study_of(posing.as_asked(*found))
    else:
        opened = reviewing({**request.shelf.fresh(found.record, "replay"), "names": [*found.names]})
    opened["link"] = name
    push(tab, opened)


def _take_challenge(request: Request, tab: Tab, link: Link) -> None:
    """Its field is known, whatever the link says. Its game is the link's, however often opened."""
    shelf, record, sender = request.shelf, for_one(link.record).again(), "".join(link.names[:1])
    challenge: Challenge = {"name": sender, "outcome": link.score}
    news = [
        say("challenge-from", name=friend_named(sender))
        if sender or link.score
        else say("challenge")
    ]
    text = write_link(link).encode()
    game_id = f"k{zlib.crc32(text):08x}{zlib.adler32(text) % 4096:03x}"
    game = shelf.playable(game_id)
    if not game and is_daily(played_through(record).state, request.today):
        # Practice on it would spoil the day's one attempt, so it is that attempt.
        own = daily.attempt(shelf, record.setup.game, request.today)
        if own and (not own["outcome"] or own["challenge"] == challenge):
            game, news = own, [*news, say("challenge-is-daily")]
    if not game:
        spent = shelf.has_ended(game_id)
        game = (
            shelf.fresh(record, "retry")
            if spent
            else {**shelf.fresh(record, "challenge"), "id": game_id}
        )
    table.replace(request, tab, {**game, "challenge": challenge}, *[] if game["outcome"] else news)
