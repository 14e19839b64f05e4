"""Operations that change nothing in the game."""

from mineduel.session import table
from mineduel.session.context import Session


def configure(session: Session, changes: dict[str, object]) -> None:
    """Set options."""
    names = session.game["names"]
    session.configure(changes)
    table.name_seats(session)
    if session.game["names"] != names:
        table.keep(session)


def refresh(session: Session) -> None:
    """Nothing but what every request does: catch up with other tabs, storage and the date."""
    table.name_seats(session)
