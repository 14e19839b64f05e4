"""Running an operation in a session made from what the page sent."""

import re
from collections.abc import Callable
from contextlib import suppress

from mineduel.api.protocol import Next, Page, Reply
from mineduel.errors import BadInputError
from mineduel.formats.record import IMPORTED
from mineduel.messages import say
from mineduel.schema import checked
from mineduel.session import commentary, daily, dealing, moves, options, table  # noqa: F401
from mineduel.session.choices import ORDINARY, choice_of, wishes_of
from mineduel.session.context import DAY_MS, Session, Tab
from mineduel.session.drawing import screen_of
from mineduel.session.ending import MINUTE_MS
from mineduel.session.events import call
from mineduel.session.playthrough import read_playthrough
from mineduel.session.store import GAME, LEARNING, MATCH, PREFIX, PROFILE, SETTINGS, Store

_SHORTEST_TURN_MS, _LONGEST_WAIT_MS = 400, 10_000
"""In a replay. The computer's moves are recorded as it thinks of them, before its pause."""


def answer(page: Page, operation: Callable[[Session], object], starting: bool) -> Reply:
    """The reply, for a page that has just been opened or for one that has a game already."""
    if not (re.fullmatch("[0-9a-f]{32}", page["seed"]) and len(page["secret"]) == 64):
        raise BadInputError(say("refused-bad-value", name="'seed'"))
    store = Store(page["stored"], page["unsaved"])
    session = Session(store, page["now"], int(page["seed"], 16), page["held"], page["framed"])
    session.parameters, session.site_relays = page["parameters"], page["relays"]
    session.holds, session.secret = page["holds"], page["secret"]
    if starting:
        with suppress(BadInputError):  # then the stored games are all that is left of this tab
            _recall(session, page)
        shown, result = None, operation(session)
        daily.turn_over(session)
    else:
        _recall(session, page)
        shown = checked(Tab, page["tab"])["game"]["id"]
        daily.turn_over(session)
        result = operation(session)
    if session.game["id"] != shown and not (session.game["outcome"] or session.facing):
        session.events.insert(0, commentary.report(session.played))
    return _reply(session, result)


def _recall(session: Session, page: Page) -> None:
    tab = checked(Tab, page["tab"], "tab")
    game = tab["game"]
    session.tab = {**tab, "game": {**game, "clock": max(game["clock"], page["clock"])}}
    try:
        screen_of(session) if session.looking_away else session.played
    except BadInputError:
        del session.tab
        raise
    table.catch_up(session)


def _reply(session: Session, result: object) -> Reply:
    address, store = _address(session), session.store
    if meeting := session.tab["meeting"]:
        from mineduel.distance.keeping_up import keep_up  # it is fetched later

        screen, wire, wake = keep_up(session, meeting)
    else:
        screen, wire, wake = screen_of(session), None, DAY_MS
    offered = screen["remote"] and screen["remote"]["stage"] == "offered"
    reads = [SETTINGS, PROFILE, LEARNING, *([MATCH + wire["match"]] if wire else [])]
    if store.damaged:
        session.tell("storage", say("storage-damaged"))
    elif store.newer:
        session.tell("storage", say("storage-newer"))
    settings, review, study = session.settings, session.tab["review"], session.tab["study"]
    writes, withheld = store.writes()
    games = filter(None, (session.game["id"], session.game["previous"]))
    return {
        "tab": session.tab,
        "game": session.game["id"],
        "screen": screen,
        "events": session.events,
        "notices": session.notices,
        "next": _next(session),
        "wake": min(wake, _wake(session)),
        "wire": wire,
        "settings": settings,
        "address": address,
        "linked": bool(
            offered
            or (study and study["link"])
            or (review and review["game"]["origin"] == "replay")
        ),
        "writes": writes,
        "withheld": withheld,
        "persist": session.worth_keeping and not session.framed,
        "reads": [PREFIX + key for key in (*reads, *(GAME + each for each in games))],
        "answer": result,
    }


def _wake(session: Session) -> int:
    """Midnight changes the Daily button, and a finished daily counts the minutes down to it."""
    counting_down = session.played.record.day == session.today and session.game["outcome"]
    period = MINUTE_MS if counting_down else DAY_MS
    return period - session.now % period


def _next(session: Session) -> Next | None:
    if (review := session.tab["review"]) and review["playing"] and review["index"] is not None:
        record = read_playthrough(review["game"]["record"]).record
        wait = sum(move.wait for move in record.moves[review["index"] :][:1])
        wait = min(wait if record.setup.solo else max(wait, _SHORTEST_TURN_MS), _LONGEST_WAIT_MS)
        return {"call": call("step", index=review["index"] + 1, playing=True), "ms": wait}
    if study := session.tab["study"]:
        from mineduel.session.study.drawing import next_call  # it is fetched later

        return {"call": due, "ms": 0} if (due := next_call(study)) else None
    if not moves.is_live(session):
        return None
    if session.tab["search"]:
        return {"call": call("search"), "ms": 0}
    if session.played.computer_to_move:
        return {"call": call("computer"), "ms": session.settings["pace"]}
    return None


def _address(session: Session) -> dict[str, str] | None:
    """An address that names a game follows the player's choices. A frame's is its host's."""
    if session.framed or not session.tab["address"]:
        return None
    choice = choice_of(session.played.record)
    given = session.tab["address"].keys() & {dealing.BOARD, dealing.PUZZLE}
    if given and (session.tab["study"] or choice["field"] == IMPORTED):
        return None
    wishes = {part: value for part, value in wishes_of(choice).items() if value != ORDINARY}
    session.tab["address"] = {} if choice["field"] == IMPORTED else wishes
    return session.tab["address"]
