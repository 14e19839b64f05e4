"""Opening another program's replay: as a review, which is kept among the past games."""

import zlib

from mineduel.formats.links import Link, write_link
from mineduel.messages import say
from mineduel.playthrough import read_playthrough
from mineduel.referee.measures import bbbv
from mineduel.session.present.headlines import seconds
from mineduel.session.request import Request
from mineduel.session.sheets.links import open_link
from mineduel.session.tab import Tab, tell


def open_replay(request: Request, tab: Tab, link: Link) -> None:
    """The same file is the same past game, however often it is opened."""
    game, text = request.shelf.fresh(link.record, "replay"), write_link(link).encode()
    if game["outcome"]:
        name = f"r{zlib.crc32(text):08x}{zlib.adler32(text) % 4096:03x}"
        request.shelf.save({**game, "id": name, "names": [*link.names]})
    open_link(request, tab, link)
    record, state, _ = played = read_playthrough(game["record"])
    if layout := state.layout:
        whole, solved = bbbv(layout), played.bbbv_solved
        part = "measure-3bv" if solved == whole else "measure-3bv-part"
        figures = {
            "time": seconds(state.elapsed),
            "cleared": say(part, solved=solved, whole=whole),
            "clicks": say("measure-clicks", count=record.clicks),
        }
        tell(tab, "replay", say("replay-opened", **figures))
