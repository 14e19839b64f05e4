"""A series of games between two keys. Each message is its sender's whole account."""

from typing import Annotated, Literal, TypedDict, get_args

from mineduel.distance import game
from mineduel.distance.game import FaultError, Game, Telling
from mineduel.distance.invitation import Invitation
from mineduel.errors import BadInputError
from mineduel.fields import FIELDS
from mineduel.formats.links import LONGEST_NAME
from mineduel.messages import say
from mineduel.schema import checked, parsed

HOST, GUEST = 0, 1
LONGEST_MESSAGE = 2500

Reaction = Literal["hello", "good", "wow", "oops"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)


class KeyPair(TypedDict):
    """Made by the page for this one match, in hex."""

    secret: str
    public: str


class Account(TypedDict):
    """A message."""

    version: int
    match: str
    serial: int
    ticket: str
    field: str
    name: str
    games: list[Telling]
    reactions: int
    reaction: Reaction
    """The latest of so many."""
    status: Literal["here", "asking", "away", "closed"]
    """`asking` wants a message back, to learn whether the rival is there."""
    limit: Annotated[int, 0]
    joined: Annotated[int, 0]
    """When a guest asked for the seat."""
    heard: Annotated[int, 0]
    """The latest serial that its sender has taken in."""
    bombs: Annotated[bool, False]
    """Version 1 has none of these four."""


class Match(TypedDict):
    """One side's. The functions below change it in place."""

    host: str
    seat: int
    keys: KeyPair
    peer: str
    """The rival's public key. The host has none until somebody joins."""
    ticket: str
    field: str
    day: int
    relays: list[str]
    name: str
    rival: str
    games: list[Game]
    """The last, and the one before while the rival may still lack its end."""
    wins: list[int]
    """Each side's, before those games."""
    serial: int
    heard: int
    """The rival's latest serial."""
    asking: bool
    reactions: int
    reaction: Reaction
    rivalReactions: int
    rematchOffered: bool
    closed: bool
    rivalClosed: bool
    version: Annotated[int, 1]
    limits: Annotated[list[int], [0]]
    """The one in force, after any others that the host's links have offered."""
    joined: Annotated[int, 0]
    rivalHeard: Annotated[int, 0]
    bombs: Annotated[bool, False]


def new_match(invitation: Invitation, keys: KeyPair, name: str, secret: str, now: int) -> Match:
    """The host's if the keys are the invitation's, and otherwise a guest's."""
    seat = HOST if keys["public"] == invitation.host else GUEST
    field = FIELDS["duel"][invitation.field]
    return {
        "host": invitation.host,
        "seat": seat,
        "keys": keys,
        "peer": invitation.host if seat == GUEST else "",
        "ticket": invitation.ticket,
        "field": invitation.field,
        "day": invitation.day,
        "relays": invitation.relays,
        "name": name,
        "rival": invitation.name if seat == GUEST else "",
        "games": [game.new_game(invitation.host, 0, field, seat, secret, invitation.bombs)],
        "wins": [0, 0],
        "serial": 1,
        "heard": 0,
        "asking": False,
        "reactions": 0,
        "reaction": REACTIONS[0],
        "rivalReactions": 0,
        "rematchOffered": False,
        "closed": False,
        "rivalClosed": False,
        "version": invitation.version,
        "limits": [invitation.limit],
        "joined": now,
        "rivalHeard": 0,
        "bombs": invitation.bombs,
    }


def invitation_to(match: Match) -> Invitation:
    """The host's link."""
    terms = match["field"], match["day"], match["name"], match["relays"], limit_of(match)
    return Invitation(match["host"], match["ticket"], *terms, match["version"], match["bombs"])


def limit_of(match: Match) -> int:
    """The seconds that a move may take, or 0."""
    return match["limits"][-1]


def current(match: Match) -> Game:
    """The latest game that has begun, or else the first."""
    return next((each for each in match["games"][::-1] if each["record"]), match["games"][0])


def is_live(match: Match) -> bool:
    """Whether there is a game to begin or to finish."""
    return not (match["closed"] or match["rivalClosed"] or game.is_over(current(match)))


def wins_before(match: Match, later: Game) -> list[int]:
    """Each side's, up to one of the match's games."""
    ended = (game.standing(each) for each in match["games"] if each["number"] < later["number"])
    winners = [played.state.winner for played in ended if played]
    return [wins + winners.count(side) for side, wins in enumerate(match["wins"])]


def account(match: Match) -> Account:
    """What this side has to say."""
    return {
        "version": match["version"],
        "match": match["host"],
        "serial": match["serial"],
        "ticket": match["ticket"],
        "field": match["field"],
        "name": match["name"],
        "games": [game.telling(each) for each in match["games"]],
        "reactions": match["reactions"],
        "reaction": match["reaction"],
        "status": "closed" if match["closed"] else "asking" if match["asking"] else "here",
        "limit": limit_of(match),
        "joined": match["joined"],
        "heard": match["heard"],
        "bombs": match["bombs"],
    }


def gist(match: Match) -> object:
    """What the rival must be told of. Its own sure mines are no news to it."""
    games = [
        (each["number"], each["shown"], each["quits"][each["seat"]]) for each in match["games"]
    ]
    return games, match["peer"], match["reactions"], match["closed"]


def rematch(match: Match, secret: str) -> None:
    """Ask for another game, or agree to one. It begins when both have."""
    last = current(match)
    if last is match["games"][-1] and game.is_over(last) and not match["closed"]:
        field = FIELDS["duel"][match["field"]]
        number, seat = last["number"] + 1, match["seat"]
        following = game.new_game(match["host"], number, field, seat, secret, match["bombs"])
        match["wins"], match["games"] = wins_before(match, last), [last, following]


def is_committed(match: Match) -> bool:
    """Whether this side has revealed a link, with which the rival may have begun."""
    return bool(current(match)["shown"])


def close(match: Match, how: game.Quit = "left") -> None:
    """Leave for good, or before the start until `may_rejoin`."""
    if is_committed(match):
        game.give_up(match["games"][-1], how)
    match["closed"] = True


def may_rejoin(match: Match) -> bool:
    """Whether a guest has left with no word from the host, and so with nothing drawn."""
    return (
        match["seat"] == GUEST and match["closed"] and not (match["heard"] or match["rivalClosed"])
    )


def read_account(match: Match, sender: str, text: str) -> Account | None:
    """None for what comes from a stranger."""
    if sender == match["keys"]["public"] or sender != (match["peer"] or sender):
        return None
    value = parsed(text) if len(text) <= LONGEST_MESSAGE else None
    if not match["peer"] and not (
        isinstance(value, dict) and value.get("ticket") == match["ticket"]
    ):
        return None
    if isinstance(value, dict) and value.get("version") not in (match["version"], None):
        raise FaultError(say("fault-version"))
    try:
        told = checked(Account, value)
    except BadInputError:
        raise FaultError(say("fault-malformed")) from None
    if told["match"] != match["host"] or told["ticket"] != match["ticket"]:
        raise FaultError(say("fault-other-match"))
    if told["field"] not in FIELDS["duel"] or not 1 <= len(told["games"]) <= 2:
        raise FaultError(say("fault-malformed"))
    claims = any(telling["quit"] == "claimed" for telling in told["games"])
    if told["limit"] not in match["limits"] or (claims and not told["limit"]):
        raise FaultError(say("fault-limit"))
    return told


def hear(match: Match, sender: str, told: Account) -> None:
    """Take in an account, unless it is old. After a FaultError, this copy must be dropped."""
    if told["serial"] <= match["heard"] or told["status"] == "away":
        return
    if match["closed"] and not is_committed(match):
        return
    if not match["peer"]:
        if told["status"] == "closed":
            return
        # The host may have changed the terms since it gave this link out.
        match["peer"], match["field"], match["limits"] = sender, told["field"], [told["limit"]]
        match["games"][0]["field"] = list(FIELDS["duel"][told["field"]])
        match["bombs"] = match["games"][0]["bombs"] = told["bombs"] and match["version"] > 1
    tellings = {telling["number"]: telling for telling in told["games"]}
    for each in match["games"]:
        if each["number"] in tellings:
            game.hear(each, tellings[each["number"]])
    match["heard"], match["rival"] = told["serial"], told["name"][:LONGEST_NAME].strip()
    match["rivalReactions"] = max(match["rivalReactions"], told["reactions"])
    match["rematchOffered"] = match["games"][-1]["number"] + 1 in tellings
    match["rivalHeard"], match["rivalClosed"] = told["heard"], told["status"] == "closed"
    if match["rivalClosed"] and (last := match["games"][-1])["record"] and not game.is_over(last):
        last["quits"][1 - match["seat"]] = "left"
