"""The marks that people type for squares, and one line of them."""

import re
from typing import NamedTuple

DOTS, MINE, FLAG = ".-_", "*", "F"
GLYPHS = "⬜⬛🟦🟩🟫🟪🟧🟨🟥◻◼◽◾▪▫■□▢▣█▓▒░🔲🔳⏹☐"
CLOSED_MARKS = f"xX?#H{GLYPHS}"
SQUARES = f"012345678{DOTS}{MINE}{FLAG}{CLOSED_MARKS}Mf"
AS_SQUARES = str.maketrans("Mf", MINE + FLAG)
"""Only once they are known not to be letters of a word or a label."""

_SAME = {
    MINE: "💣💥∗✱",  # noqa: RUF001
    FLAG: "🚩🏴🏳🏁⛳⚑⚐",
    "?": "❓❔",
    "x": "×✕✖❌",
    ".": "·•∙。",
    "-": "–—−",  # noqa: RUF001
    "|": "│┃║¦",
    "=": "─━═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛",
    ",": ";、",
    " ": "\xa0\u2002\u2003\u2009\u202f\u3000\t`'\"[]{}",
    "": "\ufe0e\ufe0f\u20e3\u200c\u200d\u200e\u200f\u2060\\",
}
_PLAIN = {ord(mark): plain for plain, marks in _SAME.items() for mark in marks}
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_NAMES = {name: str(number) for number, name in enumerate(_DIGITS)}
_NAMES |= dict.fromkeys(("bomb", "boom", "collision", "mine"), MINE)
_NAMES |= dict.fromkeys(("question", "grey_question", "x"), "?")
_SEPARATOR = re.compile(r"[ ,|]+")


class Line(NamedTuple):
    """A line of text, in plain marks."""

    number: int
    text: str

    @property
    def words(self) -> list[str]:
        """What stands between its spaces, commas and bars."""
        return [word for word in _SEPARATOR.split(self.text) if word]

    @property
    def marks(self) -> str:
        """All those words together."""
        return _SEPARATOR.sub("", self.text)

    @property
    def strangers(self) -> list[str]:
        """The marks that are no square."""
        return [mark for mark in self.marks if mark not in SQUARES]


def line_of(number: int, text: str) -> Line:
    """Less the quote marks before it, and with each chat name as its square."""
    text = text.translate(_NARROW).translate(_PLAIN)
    text = re.sub(r":([a-z_]{1,30}):", lambda name: _named(name[1]) or ":", text)
    return Line(number, text.lstrip("> ").rstrip())


def _named(name: str) -> str | None:
    if "flag" in name:
        return FLAG
    if name.endswith(("_square", "_square_button")):
        return "⬜" if name.startswith("white") else "⬛" if name.startswith("black") else "🟦"
    return _NAMES.get(name)
