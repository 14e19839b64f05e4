"""The relays that a site offers for duels at a distance."""

from mineduel.distance.relays import MOST_TRIED, read_relays
from mineduel.errors import BadInputError, quoted

# docs/hosting.md has their sources. None has been tried.
DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://relay.nostr.net",
    "wss://nostr.mom",
    "wss://relay.coinos.io",
    "wss://nos.lol",
    "wss://nostr.robosats.org",
    "wss://relay.nostrmap.net",
    "wss://relay.piazza.today",
    "wss://relay.routstr.com",
)


def site_relays(given: str | None) -> str:
    """Addresses joined by commas. With none, the site has no such duels."""
    if given is None:
        return ",".join(DEFAULT_RELAYS)
    if given.strip() == "none":
        return ""
    try:
        return ",".join(read_relays(given))
    except BadInputError:
        raise BadInputError(
            f"--relays must be none, or 1 to {MOST_TRIED} addresses such as "
            f"wss://relay.example.org joined by commas, not {quoted(given)}"
        ) from None
