"""Why one square in a duel is better than another: only what differs between them is said."""

from collections.abc import Callable
from typing import NamedTuple

from mineduel.coach.verdict import Miss
from mineduel.coach.wording import LIKELIER, percent
from mineduel.messages import Message, say
from mineduel.view import View

_CHANCE = 0.03
_HANDED = 0.1
_SHARE_OF_MISSES = 0.25
_LEAD = 3
"""Each is the least difference that is worth a sentence."""


class Option(NamedTuple):
    """What opening a square comes to."""

    chance: float
    handed: float
    """The mean count of sure mines that the rival gets from it."""
    flood: float
    beside_mine: bool
    """Whether it touches a mine that is found or sure, and so cannot be blank."""
    waits: bool
    misses: list[Miss]

    @property
    def by_numbers(self) -> float:
        """The part of `handed` that needs no flood."""
        return sum(miss.chance * len(miss.mines) for miss in self.misses)

    @property
    def leak(self) -> float:
        """The chance that it shows a number that hands over any mine."""
        return sum(miss.chance for miss in self.misses if miss.mines)


def why_better(view: View, starred: Option, played: Option, likeliest: float) -> list[Message]:
    """The starred square's gains, and what it gives up for them where that is plain to see."""
    gives_less = _gives_less(starred, played)
    if starred.waits and not played.waits:
        return [say("why-wait"), *(gives_less or _leaves_less(starred, played))]
    if played.waits and starred.chance:
        return [say("why-guess-first", percent=percent(starred.chance))]
    if played.waits and not starred.waits:
        return [say("why-keep-wait")]

    odds = {"starred": percent(starred.chance), "played": percent(played.chance)}
    if starred.chance - played.chance >= _CHANCE:
        said = [say("why-likelier", **odds), *gives_less]
    else:
        gains = gives_less or _leaves_less(starred, played)
        said = gains or [say("why-later")]
        if not starred.chance and played.chance:
            return [say("why-pass"), *said, *_score(view, starred, played)]
        if played.chance - starred.chance >= _CHANCE:
            return [say("why-less-likely", **odds), *said, *_score(view, starred, played)]
    if likeliest - max(starred.chance, played.chance) >= LIKELIER:
        return [*said, say("why-not-likeliest", percent=percent(likeliest))]
    return [*said, *_score(view, starred, played)]


def _gives_less(starred: Option, played: Option) -> list[Message]:
    """The main way in which the move hands over more: by a flood, or by a telling number."""
    more = played.handed - starred.handed
    if more < _HANDED:
        return []
    if (
        played.flood - starred.flood >= _CHANCE
        and played.by_numbers - starred.by_numbers < more / 2
    ):
        haul = max(round((played.handed - played.by_numbers) / played.flood), 1)
        risk = say("why-flood", percent=percent(played.flood), mines=haul)
        if starred.waits:
            return [risk]
        if starred.beside_mine:
            return [risk, say("why-beside-mine")]
        if not starred.flood:
            return [risk, say("why-no-flood")]
        return [risk, say("why-less-flood", percent=percent(starred.flood))]
    if played.leak - starred.leak < _HANDED:
        return [say("why-handed", played=round(played.handed, 1), starred=round(starred.handed, 1))]
    if not starred.leak:
        return [say("why-leak-alone", played=percent(played.leak))]
    return [say("why-leak", played=percent(played.leak), starred=percent(starred.leak))]


def _leaves_less(starred: Option, played: Option) -> list[Message]:
    """What sets two squares apart that hand over about as many mines."""
    if played.flood - starred.flood >= _CHANCE and played.handed > starred.handed:
        return [say("why-floods", played=percent(played.flood), starred=percent(starred.flood))]
    if not (starred.misses and played.misses):
        return []

    def means(of: Callable[[Miss], float]) -> list[float]:
        return [
            sum(miss.chance * of(miss) for miss in misses) / sum(miss.chance for miss in misses)
            for misses in (starred.misses, played.misses)
        ]

    there, here = means(lambda miss: miss.guess)
    if here - there >= _CHANCE:
        return [say("why-next-guess", played=percent(here), starred=percent(there))]
    # Waiting moves are used up in turns, so an odd count gives the rival the last.
    there, here = means(lambda miss: miss.waits % 2)
    return [say("why-last-wait")] if here - there >= _SHARE_OF_MISSES else []


def _score(view: View, starred: Option, played: Option) -> list[Message]:
    own, rival = view.scores
    needed = (view.mines_left + own + rival) // 2 + 1 - rival
    if needed <= 2 and played.handed - starred.handed >= _HANDED:
        return [say("why-rival-close", mines=needed)]
    if rival - own >= _LEAD and starred.handed - played.handed >= _HANDED:
        return [say("why-behind", own=own, rival=rival)]
    if own - rival >= _LEAD and played.chance - starred.chance >= _CHANCE:
        return [say("why-ahead", own=own, rival=rival)]
    return []
