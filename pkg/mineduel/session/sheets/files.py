"""Importing a person's data. The page sends files in base 64."""

from binascii import a2b_base64

from mineduel.errors import BadInputError, NeedsConsentError
from mineduel.messages import say
from mineduel.session import table
from mineduel.session.request import Request
from mineduel.session.sheets.arrival import begun_game
from mineduel.session.tab import Tab, games_in, table_of
from mineduel.storage.importing import LARGEST_EXPORT, import_file
from mineduel.storage.shelf import is_worth_keeping


def import_data(request: Request, tab: Tab, size: int, content: str, agreed: bool) -> None:
    """Add an export to what is here. Of one that is too large, the page sends only the size."""
    shelf, in_use = request.shelf, games_in(tab)
    if size > LARGEST_EXPORT or len(data := bytes_of(content)) > LARGEST_EXPORT:
        raise BadInputError(say("refused-import-large"))
    shelf.tidy(in_use, request.today)
    known = {game["id"] for game, _ in shelf.unfinished()}
    import_file(shelf, data)
    if not agreed and (going := shelf.surplus(in_use, request.today)):
        raise NeedsConsentError(say("import-question", count=len(going)))
    shelf.tidy(in_use, request.today)
    is_blank = not (tab["stack"][1:] or is_worth_keeping(table_of(tab)["game"]))
    if is_blank and (begun := begun_game(shelf, {})) and begun["id"] not in known:
        table.replace(request, tab, begun)


def bytes_of(content: str) -> bytes:
    """A file as it was."""
    try:
        return a2b_base64(content)
    except ValueError:
        raise BadInputError(say("refused-bad-value", name="'content'")) from None
