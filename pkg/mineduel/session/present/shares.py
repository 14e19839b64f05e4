"""What can be sent to a friend: a result, a replay, a challenge, or a position."""

from typing import TypedDict

from mineduel.bots import DEFAULT_LEVEL
from mineduel.formats.links import Link, Score, write_link, write_position_link
from mineduel.formats.record import Record
from mineduel.messages import Message, say
from mineduel.playthrough import Playthrough, read_playthrough
from mineduel.referee import State
from mineduel.referee.daily import daily_number, is_daily
from mineduel.referee.measures import bbbv
from mineduel.referee.rules import RULES
from mineduel.session.present.challenges import is_answer
from mineduel.session.present.headlines import seconds
from mineduel.session.request import Request
from mineduel.storage import dailies
from mineduel.storage.games import SavedGame
from mineduel.storage.kinds import DAILIES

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
    spoils: bool
    """Whether a picture of the field would give today's board away."""


def shares_of(request: Request, game: SavedGame, shown: State) -> list[Share]:
    """All that a game gives when the field shows this state of it, the likeliest first."""
    played, shares = read_playthrough(game["record"]), []
    if game["outcome"] or game["origin"] == "replay":  # before that, its record tells the mines
        shares = _of_record(request, game, played)
    if shown.layout and not shown.over:
        shares.append(share_of("position", f"#{write_position_link(shown.view())}"))
    if is_daily(played.state, request.today):
        for each in shares:
            each["spoils"] = True
            if each["kind"] == "challenge":
                each["about"] = say("about-todays-challenge")
            elif each["kind"] != "result":
                each["about"] = say("spoiler")
                each["text"].append(say("spoiler"))
    return shares


def share_of(kind: str, link: str, *text: Message, signed: bool = False) -> Share:
    """One with no picture."""
    return {
        "kind": kind,
        "title": say(f"share-{kind}"),
        "about": say(f"about-{kind}"),
        "text": list(text),
        "picture": "",
        "link": link,
        "signed": signed,
        "spoils": kind == "result",
    }


def for_one(record: Record) -> Record:
    """A challenge is to one person, so the computer takes any other side."""
    setup, sides = record.setup, RULES[record.setup.game, 1].sides
    level = record.level or DEFAULT_LEVEL if sides > 1 else None
    return record._replace(setup=setup._replace(players=1, first=setup.first % sides), level=level)


def _of_record(request: Request, game: SavedGame, played: Playthrough) -> list[Share]:
    record, name = played.record, (request.settings["ownName"].strip(),)
    own = game["origin"] != "replay" and record.setup.players == 1
    outcome = game["outcome"] if own else None
    replay = f"#{write_link(Link('replay', record, name if own else tuple(game['names'])))}"
    # Only the sender's own result is one to beat, and only if it was had fairly.
    score = outcome if record.standing == "counted" else None
    link = f"#{write_link(Link('challenge', _opening(played), name, score))}"
    boast = [_said(played, score), say("challenge-text")] if score else []
    shares = [
        *_daily_result(request, game, played),
        share_of("challenge", link, *boast, signed=True),
    ]
    if outcome and is_answer(game, record):
        reply = share_of("reply", replay, say("reply-text"), _said(played, outcome), signed=True)
        return [reply, *shares]
    return [*shares, share_of("replay", replay, signed=own)]


def _opening(played: Playthrough) -> Record:
    """The same field and start. A dig around which the mines were laid is made already."""
    record, layout = for_one(played.record), played.state.layout
    setup = record.setup
    if played.rules.deals_at_first_dig and setup.start is None and layout and not record.imported:
        first_dig = next((move.square for move in played.effects if move.dug), None)
        setup = setup._replace(seed=0, mines=layout.mines, start=first_dig)
    return record.again()._replace(setup=setup, moves=())


def _daily_result(request: Request, game: SavedGame, played: Playthrough) -> list[Share]:
    kind, day, outcome = played.record.setup.game, played.record.day, game["outcome"]
    days = request.store.get(DAILIES)
    if day is None or not outcome or game["id"] != dailies.attempt_id(days, kind, day):
        return []
    title = say("daily-text", game=kind, number=daily_number(day))
    run = say("daily-run", days=dailies.running(days, request.today))
    share = share_of("result", f"?game={kind}&field=daily", title, _said(played, outcome), run)
    return [{**share, "picture": _picture(played)}]


def _said(played: Playthrough, score: Score) -> Message:
    own, rival = score["scores"]
    if not played.rules.raced:
        return say("i-won" if score["winner"] == 0 else "i-lost", own=own, rival=rival)
    if score["winner"] == 0:
        return say("i-cleared", time=seconds(score["elapsed"]))
    return say("i-blasted", percent=_percent_cleared(played.state))


def _percent_cleared(state: State) -> int:
    return 100 * bbbv(state.layout, state.opened) // bbbv(state.layout) if state.layout else 0


def _picture(played: Playthrough) -> str:
    """Who found each mine in turn, or how far the clearing got. Neither says where anything is."""
    if played.rules.raced:
        done = "🟩" * (_percent_cleared(played.state) * _PROGRESS_STEPS // 100)
        return (done + "💥").ljust(_PROGRESS_STEPS, "⬜") if played.state.hit else done + "🏁"
    finds = "".join("🟧🔵"[move.side] * len(move.found) for move in played.effects)
    return "\n".join(finds[at : at + _PICTURE_WIDTH] for at in range(0, len(finds), _PICTURE_WIDTH))
