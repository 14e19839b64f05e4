"""Operations that list past games and statistics."""

from typing import TypedDict

from mineduel.bots import LEVELS
from mineduel.errors import BadInputError
from mineduel.fields import DAILY, FIELDS
from mineduel.formats.record import Record, read_record
from mineduel.messages import Message, say
from mineduel.profile import dailies, merging, results
from mineduel.profile.model import Result, Run, Tally
from mineduel.session import shelf
from mineduel.session.choices import field_name, level_name
from mineduel.session.context import Session
from mineduel.session.counting import AGAINST, FRIEND, NO_GUESS_SUFFIX, result_of
from mineduel.session.events import Call, call
from mineduel.session.headlines import caveat, dated, seconds, title, verdict
from mineduel.session.saved import SavedGame
from mineduel.session.seats import friend_named, sitters
from mineduel.session.store import Listed


class Entry(TypedDict):
    """A game in a list."""

    standing: list[Message]
    about: Message
    call: Call


class PastGames(TypedDict):
    """Every stored game, and how many are kept."""

    entries: list[Entry]
    limits: Message


class Figure(TypedDict):
    """A number with its name."""

    name: Message
    value: Message


class BestTime(TypedDict):
    """One of a field's best times, and its replay if that was kept."""

    text: Message
    call: Call | None


class Card(TypedDict):
    """One Classic field's statistics."""

    name: Message
    figures: list[Figure]
    bests: list[BestTime]
    times: list[int]
    caption: Message | None


class Row(TypedDict):
    """A line of a table."""

    name: Message
    counts: list[int]


class Listing(TypedDict):
    """A table of counts."""

    heads: list[Message]
    rows: list[Row]


class Statistics(TypedDict):
    """All the statistics."""

    cards: list[Card]
    listings: list[Listing]


def past_games(session: Session) -> PastGames:
    """The unfinished games, to go on with, and then the finished ones, to review."""
    shelf.tidy(session)
    entries = [
        _match_entry(match, listed) for match, listed in session.matches().items() if listed["live"]
    ]
    for game, record in shelf.unfinished(session):
        if game["id"] != session.game["id"]:
            standing = [say("entry-unfinished", moves=len(record.moves))]
            standing += [say("entry-elsewhere")] * (game["id"] in session.held)
            entries.append(_entry(game, record, standing, "resume"))
    for game in shelf.games(session):
        if outcome := game["outcome"]:
            with shelf.readable(session, game):
                record = read_record(game["record"])
                standing = [verdict(game, record, outcome), *caveat(record)]
                entries.append(_entry(game, record, standing, "review"))
    limits = say("games-kept", unfinished=shelf.MOST_UNFINISHED, finished=shelf.MOST_FINISHED)
    return {"entries": entries, "limits": limits}


def statistics(session: Session) -> Statistics:
    """A game that was left for another shows as not won, until it is taken up again."""
    shelf.tidy(session)
    profile, left, in_play = session.profile, [], []
    for game, _ in shelf.unfinished(session):
        with shelf.readable(session, game):
            result = result_of(session, game)
            if game["shelved"] and game["id"] not in {*session.held, session.game["id"]}:
                left.append(result)
            elif result["tallied"]:
                in_play.append(result["subject"])

    def total(subject: str) -> Tally:
        whole = results.total(profile, subject, left)
        return {**whole, "games": max(whole["games"] - in_play.count(subject), whole["wins"])}

    rivals = {AGAINST + level: level_name(level) for level in LEVELS}
    for subject in sorted(results.subjects(profile)):
        if subject.startswith(FRIEND):
            rivals[subject] = friend_named(subject.removeprefix(FRIEND))
    levels: list[Row] = [
        {"name": name, "counts": [whole["wins"], whole["games"] - whole["wins"]]}
        for subject, name in rivals.items()
        for whole in [total(subject)]
    ]
    duels = [say("head-duels"), say("head-wins"), say("head-losses")]
    cards = (_card(session, subject, total(subject)) for subject in _fields(session, left))
    return {
        "cards": [card for card in cards if card],
        "listings": [{"heads": duels, "rows": levels}, _daily_listing(session)],
    }


def clear_statistics(session: Session) -> Statistics:
    """Forget them all, and the best times."""
    shelf.tidy(session)
    session.profile = merging.cleared(session.profile, session.now, session.fresh_id())
    return statistics(session)


def _entry(game: SavedGame, record: Record, standing: list[Message], op: str) -> Entry:
    distant = [sitter.name for sitter in sitters(game, record) if sitter.who == "distant"]
    name = say("title-distant", name=distant[0]) if distant else title(record)
    about = say("entry-about", title=name, date=game["savedAt"])
    return {"standing": standing, "about": about, "call": call(op, game=game["id"])}


def _match_entry(match: str, listed: Listed) -> Entry:
    name = say("title-distant", name=friend_named(listed["rival"]))
    about = say("entry-about", title=name, date=listed["changed"])
    return {"standing": [say("entry-live")], "about": about, "call": call("attend", match=match)}


def _fields(session: Session, left: list[Result]) -> list[str]:
    usual = [name + kind for name in FIELDS["classic"] for kind in ("", NO_GUESS_SUFFIX)]
    played = results.subjects(session.profile) | {result["subject"] for result in left}
    others = sorted(name for name in played.difference(usual) if name and AGAINST not in name)
    return [name for name in usual if name in played] + others


def _card(session: Session, subject: str, whole: Tally) -> Card | None:
    profile, field = session.profile, subject.removesuffix(NO_GUESS_SUFFIX)
    try:
        name = field_name("classic", field)
    except BadInputError:  # a later version's
        return None
    games, streak, longest = whole["games"], whole["streak"], whole["longest"]
    if subject == DAILY:
        streak = dailies.streak(profile, "classic", session.today)
        longest = dailies.longest_streak(profile, "classic")
    rate = say("percent", percent=round(100 * whole["wins"] / games)) if games else say("none")
    times = [run["ms"] for run in whole["runs"]]
    return {
        "name": name if field == subject else say("field-no-guess", field=name),
        "figures": [
            {"name": say("head-games"), "value": say("number", count=games)},
            {"name": say("head-won"), "value": rate},
            {"name": say("head-streak"), "value": say("number", count=streak)},
            {"name": say("head-longest"), "value": say("number", count=longest)},
            *_averages(whole["runs"]),
        ],
        "bests": [
            {
                "text": dated(best),
                "call": call("review_best", subject=subject, rank=rank) if best["record"] else None,
            }
            for rank, best in enumerate(profile["bests"].get(subject, []))
        ],
        "times": times,
        "caption": _caption(times),
    }


def _averages(runs: list[Run]) -> list[Figure]:
    if not runs:
        return []
    time = seconds(sum(run["ms"] for run in runs) // len(runs))
    figures: list[Figure] = [{"name": say("head-mean-time"), "value": time}]
    if measured := [run for run in runs if run["clicks"] and run["ms"]]:
        rate = sum(1000 * run["bbbv"] / run["ms"] for run in measured) / len(measured)
        percent = round(sum(100 * run["bbbv"] / run["clicks"] for run in measured) / len(measured))
        figures.append({"name": say("head-mean-rate"), "value": say("rate", rate=rate)})
        figures.append(
            {"name": say("head-mean-efficiency"), "value": say("percent", percent=percent)}
        )
    return figures


def _caption(times: list[int]) -> Message | None:
    if len(times) < 2:
        return None
    return say("times-caption", count=len(times), first=seconds(times[0]), last=seconds(times[-1]))


def _daily_listing(session: Session) -> Listing:
    profile, today = session.profile, session.today
    counts = {
        "head-played": [len(dailies.days(profile, game, "played")) for game in FIELDS],
        "head-won": [len(dailies.days(profile, game, "won")) for game in FIELDS],
        "head-days-running": [dailies.streak(profile, game, today, "played") for game in FIELDS],
        "head-wins-running": [dailies.streak(profile, game, today) for game in FIELDS],
    }
    return {
        "heads": [say("head-dailies"), *(say(f"game-{game}") for game in FIELDS)],
        "rows": [{"name": say(name), "counts": each} for name, each in counts.items()],
    }
