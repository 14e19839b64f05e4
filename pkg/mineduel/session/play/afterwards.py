"""Operations that lead from a game to its review and its links."""

from mineduel.errors import IllegalMoveError
from mineduel.lessons.needed import lesson_for
from mineduel.messages import say
from mineduel.session.activity import Play, reviewing
from mineduel.session.play.moves import played_in
from mineduel.session.present.shares import Share, shares_of
from mineduel.session.request import Request
from mineduel.session.tab import Tab, push


def review(tab: Tab, play: Play) -> None:
    """Review the game that has just ended."""
    if not play["game"]["outcome"]:
        raise IllegalMoveError(say("refused-not-now"))
    push(tab, reviewing(play["game"]))


def find_lesson(play: Play) -> None:
    """Look for what a lost game has to teach."""
    play["lesson"] = lesson_for(played_in(play)) or "" if play["game"]["outcome"] else None


def share(request: Request, play: Play) -> list[Share]:
    """Its links, or while it goes on its position."""
    played = played_in(play)
    if not (played.state.over or played.shows_position):
        raise IllegalMoveError(say("refused-not-now"))
    return shares_of(request, play["game"], played.state)
