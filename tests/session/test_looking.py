"""Reviews, retries, links and studied positions."""

from collections import Counter

import pytest

from mineduel.errors import BadInputError
from mineduel.formats.record import write_record
from mineduel.session.present.cells import letters
from support.device import Device, advice
from support.duels import course_of
from support.records import game_record

DUEL = course_of("small", 2, ("easy", "master"))
RECORD = DUEL[-1].text()
CLASSIC = write_record(game_record(digs=[9]))


def replaying(record):
    return Device().open().do("follow", link=f"#replay={record}")


def test_any_position_of_a_long_game_can_be_shown_without_its_hidden_mines():
    course = course_of("big", 1)
    assert len(course) > 70
    tab = replaying(course[-1].text())
    for index in (0, 63, 64, 65, len(course) - 2):
        cells = tab.do("step", index=index, playing=False).board["cells"]
        assert cells == letters(course[index].state)
        assert "M" not in cells


def test_a_retry_goes_on_from_the_same_position_and_keeps_classics_first_dig():
    assert (
        replaying(RECORD).do("step", index=5, playing=False).do("retry").state[2:]
        == DUEL[5].state[2:]
    )
    assert not replaying(RECORD).do("step", index=999, playing=False).do("retry").record.moves
    assert len(replaying(CLASSIC).do("retry").record.moves) == 1


@pytest.mark.parametrize("after", ["", ".", ")!", " \n", "%20", "”…", "%29."])
@pytest.mark.parametrize("names", ["", "&names=-5a6fc3ab"])
def test_a_replay_link_round_trips_whatever_a_chat_adds(names, after):
    tab = Device().open().do("follow", link=f" https://example.org/#replay={RECORD}{names}{after}")
    assert tab.panel["game"]["record"] == RECORD
    assert tab.shares()["replay"]["link"].endswith(names)


@pytest.mark.parametrize("record", [RECORD, CLASSIC])
def test_a_challenge_has_the_same_field_and_start(record):
    tab = replaying(record)
    start = tab.do("step", index=int("classic" in record), playing=False).board["cells"]
    layout = tab.do("retry").state.layout
    tab.do("follow", link=replaying(record).shares()["challenge"]["link"])
    assert (tab.board["cells"], tab.record.moves, tab.state.layout) == (start, (), layout)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#replay=", "cut short"),
        (f"#replay={RECORD[:-9]}", "cut short or altered"),
        (f"#replay={RECORD}&names=5a6", "cut short"),
        (f"#challenge={RECORD.replace('.2.', '.1.')}", "cut short or altered"),
        (f"#replay=3{RECORD[1:]}", "newer version"),
        (f"#replay={RECORD * 9999}", "too long"),
    ],
    ids=range(6),
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(BadInputError, match=cause):
        Device().open().do("follow", link=link)


def test_a_position_is_studied_over_the_game_and_only_a_sure_square_shows_0_or_100():
    tab = Device().open().begin()
    game = tab.record
    tab.open_board(f"100x3 2 0:0 1{'.' * 99}/{'.' * 100}/{'.' * 100}").reload()
    screen = tab.do("give_answer").wait().screen
    percents = advice("chances", question=screen["question"])["percents"]
    assert Counter(percents) == {None: 1, 33: 3, 1: 296}
    assert tab.take_help().do("leave").record == game
