"""Whatever we write opens wherever it is given, after any trip through mail and chat."""

from urllib.parse import quote

import pytest

from mineduel.cli import main
from mineduel.errors import BadInputError
from mineduel.formats.record import write_record
from support.device import Device
from support.far import Side

SITE = "https://example.org/mines/"
POSITION = "#position=4x2x2-0-0-cccc1221&kind=mine"
IN_THE_ADDRESS = [
    lambda link: link,
    lambda link: f"{link}?utm_source=chat&utm_medium=x",
    lambda link: f"{link}&fbclid=IwAR_2-b",
    lambda link: f"{link}#_=_",
    lambda link: link.replace("&", "&amp;"),
    lambda link: link.replace("&", "&amp;amp;"),
    lambda link: "#" + quote(link[1:]),
    lambda link: f"{link}%3E.",
    str.lower,
]
PASTED = [
    *(lambda link, trip=trip: SITE + trip(link) for trip in IN_THE_ADDRESS),
    lambda link: f"<{SITE}{link}>",
    lambda link: f"[my game]({SITE}{link})",
    lambda link: f"I won 11–3. Can you do better?\n“{SITE}{link}”\nSee you, Ada",
    lambda link: f"> {SITE}{link[:25]}\r\n> {link[25:-3]}\r\n> {link[-3:]}",
    lambda link: f"https://t.example/out?u={quote(SITE + link, safe='')}&h=AT0",
    lambda link: (SITE + link).upper(),
]


@pytest.fixture(scope="module")
def links():
    shares = Device().open(game="classic").configure(ownName="Zoë").win(ms=98_765).shares()
    return [shares["replay"]["link"], shares["challenge"]["link"], POSITION, Side(1, "Di").invite()]


@pytest.mark.parametrize("which", range(4), ids=["replay", "challenge", "position", "invitation"])
def test_a_changed_link_opens_as_the_clean_one_does(links, which):
    def seen(tab):
        bar = {**tab.bar, "clock": None}
        return tab.board["cells"], bar, tab.home["friends"], tab.screen["notices"]

    clean = seen(Device().open().do("follow", link=links[which]))
    assert clean != seen(Device().open())
    for trip in IN_THE_ADDRESS:
        assert seen(Device().open(link=trip(links[which]))) == clean, trip(links[which])
    for trip in PASTED:
        assert seen(Device().open().open_board(trip(links[which]))) == clean, trip(links[which])
    for name in ("puzzle", "board"):
        assert seen(Device().open(**{name: SITE + links[which]})) == clean


@pytest.mark.parametrize("fragment", ["#_=_", "#top", "#access_token=abc", "#"])
def test_another_programs_fragment_is_passed_over(fragment):
    tab = Device().open(link=fragment)
    assert (tab.told, tab.home["depth"]) == ([], 0)


def test_an_old_link_in_lower_case_says_so():
    record = write_record(Device().open(game="classic").win(ms=98_765).record)
    assert record != record.lower()
    assert Device().open().open_board(record).panel["kind"] == "review"
    with pytest.raises(BadInputError, match="case of this link"):
        Device().open().do("follow", link=f"#replay={record.lower()}")


def test_addresses_and_the_command_lines_output_can_be_pasted(capsys):
    tab = Device().open().open_board(f"I won.\n🟩🟩💥\n{SITE}?game=classic&amp;field=daily")
    assert tab.record.day is not None
    assert (
        tab.open_board(f"{SITE}play.htm?puzzle=4x2+2+0%3A0+....%2F1221&kind=mine").bar["headline"][
            "id"
        ]
        == "task-mine"
    )
    main(["puzzle", "--kind", "wait", "--seed", "1", "--json"])
    assert tab.open_board(capsys.readouterr().out).bar["headline"]["id"] == "task-wait"


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("given", ["4x3:u401", "`4x3 2 0:0 ..../112./001.`", SITE + POSITION])
def test_the_board_command_reads_what_it_prints(given, flags, tmp_path, capsys):
    file, printed = tmp_path / "board.txt", []
    for _ in range(2):
        file.write_text(printed[-1] if printed else given)
        assert main(["board", str(file), *flags]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
