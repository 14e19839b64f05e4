import re
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "command-line.md"
EXAMPLE = re.compile(r"^\$ (?:echo '(.*)' \| )?mineduel (.*)\n((?:[^$`\n].*\n)+)", re.MULTILINE)


def test_the_commands_print_what_the_guide_shows(run):
    examples = EXAMPLE.findall(GUIDE.read_text(encoding="utf-8"))
    assert examples
    for stdin, args, shown in examples:
        assert run(*args.split(), stdin=stdin)[:2] == (0, shown)
