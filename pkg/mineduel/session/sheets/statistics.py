"""The statistics."""

from typing import TypedDict

from mineduel.bots import LEVELS
from mineduel.errors import BadInputError
from mineduel.fields import DAILY, FIELDS
from mineduel.messages import Message, say
from mineduel.session.choices import field_name, rival_name
from mineduel.session.events import Call, call
from mineduel.session.present.headlines import dated, seconds
from mineduel.session.present.seats import friend_named
from mineduel.session.request import Request
from mineduel.session.tab import Tab, games_in, table_of
from mineduel.storage import dailies, merging, results
from mineduel.storage.counting import BOMBS_SUFFIX, FRIEND, NO_GUESS_SUFFIX, result_of
from mineduel.storage.dailies import BEGUN, WON, Dailies
from mineduel.storage.kinds import DAILIES, PROFILE
from mineduel.storage.profile import AGAINST, Profile, Result, Run, Tally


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


def statistics(request: Request, tab: Tab) -> Statistics:
    """A game that was left for another shows as not won, until it is taken up again."""
    shelf, store, left, in_play = request.shelf, request.store, [], []
    shelf.tidy(games_in(tab), request.today)
    profile, days = store.get(PROFILE), store.get(DAILIES)
    for game, _ in shelf.unfinished():
        with shelf.readable(game):
            result = result_of(store, game)
            if game["shelved"] and game["id"] not in {*shelf.held, table_of(tab)["game"]["id"]}:
                left.append(result)
            elif result["tallied"]:
                in_play.append(result["subject"])

    def total(subject: str) -> Tally:
        whole = results.total(profile, subject, left)
        return {**whole, "games": max(whole["games"] - in_play.count(subject), whole["wins"])}

    rivals = {AGAINST + level: rival_name(level) for level in LEVELS}
    rivals |= {key + BOMBS_SUFFIX: say("with-bombs", name=name) for key, name in rivals.items()}
    for subject in sorted(results.subjects(profile)):
        if subject.startswith(FRIEND):
            rivals[subject] = friend_named(subject.removeprefix(FRIEND))
    levels: list[Row] = [
        {"name": name, "counts": [whole["wins"], whole["games"] - whole["wins"]]}
        for subject, name in rivals.items()
        if (whole := total(subject))["games"]
    ]
    duels = [say("head-duels"), say("head-wins"), say("head-losses")]
    cards = (
        _card(profile, days, request.today, each, total(each)) for each in _fields(profile, left)
    )
    listings: list[Listing] = [
        {"heads": duels, "rows": levels},
        _daily_listing(days, request.today),
    ]
    return {
        "cards": [card for card in cards if card],
        "listings": [each for each in listings if any(any(row["counts"]) for row in each["rows"])],
    }


def clear_statistics(request: Request, tab: Tab) -> Statistics:
    """Forget them all, and the best times. A game that was left is no longer a loss."""
    shelf, store = request.shelf, request.store
    shelf.tidy(games_in(tab), request.today)
    store.put(PROFILE, merging.cleared(store.get(PROFILE), request.now, shelf.fresh_id()))
    for game, _ in shelf.unfinished():
        shelf.save({**game, "forgotten": True, "tallied": "no"})
    table_of(tab)["game"]["tallied"] = "no"
    return statistics(request, tab)


def _fields(profile: Profile, left: list[Result]) -> list[str]:
    usual = [name + kind for name in FIELDS["classic"] for kind in ("", NO_GUESS_SUFFIX)]
    played = results.subjects(profile) | {result["subject"] for result in left}
    others = (name for name in played.difference(usual) if not name.startswith(AGAINST))
    return [name for name in usual if name in played] + sorted(filter(None, others))


def _card(profile: Profile, days: Dailies, today: int, subject: str, whole: Tally) -> Card | None:
    field = subject.removesuffix(NO_GUESS_SUFFIX)
    try:
        name = field_name("classic", field)
    except BadInputError:  # a later version's
        return None
    games, streak, longest = whole["games"], whole["streak"], whole["longest"]
    if subject == DAILY:  # its streaks are of days, but only of those that the card counts
        longest = dailies.longest_streak(days, "classic", whole["wins"])
        streak = min(dailies.streak(days, "classic", today, WON), longest)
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


def _daily_listing(days: Dailies, today: int) -> Listing:
    counts = {
        "head-played": [len(dailies.days(days, game, BEGUN)) for game in FIELDS],
        "head-won": [len(dailies.days(days, game, WON)) for game in FIELDS],
        "head-days-running": [dailies.streak(days, game, today, BEGUN) for game in FIELDS],
        "head-wins-running": [dailies.streak(days, game, today, WON) for game in FIELDS],
    }
    return {
        "heads": [say("head-dailies"), *(say(f"game-{game}") for game in FIELDS)],
        "rows": [{"name": say(name), "counts": each} for name, each in counts.items()],
    }
