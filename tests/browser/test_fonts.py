"""Without a font for each language, the tests of layout would measure empty boxes."""

from mineduel.locales import FOLDER

NO_SUCH_LETTER = "\u0378"

BOXES = """([letters, unknown]) => {
  const pen = new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true });
  pen.font = "20px system-ui";
  const drawn = (letter) => {
    pen.clearRect(0, 0, 32, 32);
    pen.fillText(letter, 4, 24);
    return new Uint32Array(pen.getImageData(0, 0, 32, 32).data.buffer).join();
  };
  const box = drawn(unknown);
  return letters.filter((letter) => drawn(letter) === box).join("");
}"""


def test_every_letter_of_every_language_can_be_drawn(new_context):
    text = "".join(path.read_text("utf-8") for path in FOLDER.glob("*.ftl"))
    letters = sorted(filter(str.isalpha, set(text)))
    assert not new_context().new_page().evaluate(BOXES, [letters, NO_SUCH_LETTER])
