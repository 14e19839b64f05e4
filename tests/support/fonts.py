"""Pinned fonts for the tests' Chromium, so that text measures the same on every Linux machine."""

from pathlib import Path
from xml.sax.saxutils import escape

from noto_cjk_sans_jp_regular import FONT_PATH as CJK

_PACKAGES = Path(__file__).parents[2] / "node_modules"
FOLDERS = (
    _PACKAGES / "dejavu-fonts-ttf/ttf",  # Latin, Cyrillic and Arabic, wider than most systems' own
    _PACKAGES / "@expo-google-fonts/noto-sans-devanagari",
    CJK.parent,  # Chinese and Korean too
)

_CONFIGURATION = """<fontconfig>
  %s
  <cachedir>%s</cachedir>
  <alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
  <match><edit name="family" mode="append_last"><string>DejaVu Sans</string></edit></match>
  <match><edit name="hintstyle"><const>hintslight</const></edit></match>
</fontconfig>"""


def font_environment(folder):
    """The variable that gives a program these fonts in place of the machine's."""
    file = folder / "fonts.conf"
    named = "".join(f"<dir>{escape(str(each))}</dir>" for each in FOLDERS)
    file.write_text(_CONFIGURATION % (named, escape(str(folder / "cache"))), "utf-8")
    return {"FONTCONFIG_FILE": str(file)}
