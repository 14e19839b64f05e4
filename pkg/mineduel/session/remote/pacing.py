"""Which relays are given a message, and when.

A relay may allow a key only ten events a minute. So while the rival is there the relays take turns,
and a message spreads to the others only if no newer one has replaced it.
"""

from mineduel.distance.relays import Trouble, trouble_in
from mineduel.session.circle import Route

GAP_MS = 6500
"""Between messages to a relay that has complained of the rate."""
_WARY_MS = 120_000
"""For so long after the complaint."""
_FIRST_PAUSE_MS, _LONGEST_PAUSE_MS = 1000, 20_000
_SPREAD_MS, _HURRIED_SPREAD_MS = 5000, 1500
_LATELY = 12
"""Of the rival's messages. It is likely to be listening to a relay that brought one of them."""


def trouble_of(route: Route) -> Trouble | None:
    """None for one that can be used, however slowly, or that has yet to answer."""
    trouble = trouble_in(route["refusal"])
    is_unwilling = route["refusals"] > 1 and trouble != "limited"
    return trouble if route["state"] == "down" or is_unwilling else None


def is_usable(route: Route) -> bool:
    """Whether it listens, and takes messages."""
    return route["state"] == "up" and not trouble_of(route)


def is_limited(route: Route, now: int) -> bool:
    """Whether it has lately complained of the rate."""
    return bool(route["limited"]) and now < route["limited"] + _WARY_MS


def note_receipt(route: Route, serial: int, refusal: str, now: int) -> None:
    """Take in a relay's answer to a message."""
    if route["state"] == "down":
        return
    route["refusal"], route["refusals"] = refusal, route["refusals"] + 1 if refusal else 0
    if refusal:
        is_rate = trouble_in(refusal) == "limited"
        first, times = GAP_MS if is_rate else _FIRST_PAUSE_MS, min(route["refusals"] - 1, 9)
        route["ready"] = now + min(first * 3**times // 2**times, _LONGEST_PAUSE_MS)
        route["limited"] = now if is_rate else route["limited"]
        route["sent"] *= route["sent"] != serial


def dispatch(
    routes: dict[str, Route], serial: int, start: int, now: int, *, wide: bool, hurried: bool
) -> tuple[list[str], int | None]:
    """Give out a message that has been due since `start`. Also when there will be more to do."""
    step = _HURRIED_SPREAD_MS if hurried else _SPREAD_MS
    times = [start if wide or not n else start + step * 3 ** (n - 1) for n in range(len(routes))]
    latest = max(route["heard"] for route in routes.values())
    up = {relay: route for relay, route in routes.items() if route["state"] == "up"}
    given = sum(route["sent"] == serial for route in up.values())
    chosen: list[str] = []

    def rank(relay: str) -> tuple[int, bool, bool, int]:
        route = up[relay]
        is_heard = route["heard"] > max(latest - _LATELY, 0)
        return max(route["ready"], now), not is_usable(route), not is_heard, route["used"]

    for relay in sorted((relay for relay in up if up[relay]["sent"] != serial), key=rank):
        route, is_slow = up[relay], is_limited(up[relay], now)
        if given and (not is_usable(route) or (is_slow and not (wide or hurried))):
            continue
        if (at := max(times[given], route["ready"])) > now:
            return chosen, at
        route.update({"sent": serial, "used": now, "ready": now + GAP_MS * is_slow})
        given, chosen = given + 1, [*chosen, relay]
    return chosen, None
