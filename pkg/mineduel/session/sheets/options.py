"""Operations that change nothing in any game."""

from mineduel.session.request import Request
from mineduel.storage.kinds import PROFILE
from mineduel.storage.store import Store


def configure(request: Request, changes: dict[str, object]) -> None:
    """Set options."""
    request.configure(changes)


def refresh(store: Store) -> None:
    """Every request catches up with other tabs and the date. This one has their results too."""
    store.get(PROFILE)


def take_help(position: str) -> None:
    """Advice on anything but a game in play marks nothing."""
