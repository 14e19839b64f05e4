"""When to ask the browser to keep what is stored: at the first thing worth keeping in each week.

Firefox puts the question to the player, so it must be rare. Others refuse until a site has been
used enough, so it must come again.
"""

from collections.abc import Iterable

from mineduel.storage.learning import Learning
from mineduel.storage.profile import Profile

WEEK_MS = 7 * 86_400_000


def has_new_results(before: Profile, after: Profile) -> bool:
    """Whether a game has counted in a later week than any before."""
    was, now = (
        _last_week(result["at"] for result in profile["results"].values() if result["subject"])
        for profile in (before, after)
    )
    return now > was


def has_new_learning(before: Learning, after: Learning) -> bool:
    """The same for puzzles. Lessons have no date, so only the first is news."""
    was, now = (
        _last_week(tried["at"] for tried in learning["tries"].values())
        for learning in (before, after)
    )
    return now > was or (bool(after["lessons"]) and not before["lessons"])


def _last_week(times: Iterable[int]) -> int:
    return max(times, default=-1) // WEEK_MS
