"""An error carries a message for the page, and reads as English anywhere else."""

import pickle
import sys

import pytest

from mineduel import BadInputError
from mineduel.formats.text import on_line
from mineduel.locales import english
from mineduel.messages import say

NESTED = on_line(12_345, say("refused-game-over"))


@pytest.mark.parametrize(
    ("problem", "text", "shown"),
    [
        (NESTED, "Line 12345: The game is over.", "Line 12345: The game is over."),
        ("no disk", "no disk", "Something went wrong: no disk"),
    ],
)
def test_an_error_keeps_its_words_through_pickling(problem, text, shown):
    error = pickle.loads(pickle.dumps(BadInputError(problem)))
    assert (type(error), str(error), english(error.message)) == (BadInputError, text, shown)


def test_without_the_catalogue_an_error_gives_its_id_and_arguments(monkeypatch):
    monkeypatch.setitem(sys.modules, "mineduel.locales", None)
    error = BadInputError(say("refused-flagged", square="1,2"))
    assert str(error) == "refused-flagged {'square': '1,2'}"
