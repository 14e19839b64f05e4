"""A review, practice or a lesson lies over the game, and neither can change the other."""

import pytest

from mineduel.errors import BadInputError
from mineduel.locales import english
from support.device import Device
from support.records import closed_safe

PAIR = {"game": "duel", "players": "2", "field": "small", "firstName": "Ann", "secondName": "Bo"}


def won_by(tab, side):
    if tab.state.turn != side:
        numbers = tab.state.layout.safe & ~tab.state.layout.blanks
        tab.move(next(each for each in closed_safe(tab.state) if numbers >> each & 1))
    return tab.win()


def names(tab):
    return [english(seat["name"]) for seat in tab.bar["seats"]]


@pytest.fixture
def two_one():
    tab = won_by(Device().open().choose(**PAIR), 0)
    won_by(won_by(tab.do("again"), 1).do("again"), 0)
    assert "Ann 2, Bo 1" in tab.result
    return tab


def test_practice_from_a_review_leaves_the_series_and_counts_for_nothing(two_one):
    tab, card = two_one, two_one.result
    tab.do("review").do("step", index=2, playing=False).do("retry").win()
    assert "Practice" in tab.result
    assert "Ann 2" not in tab.result
    assert tab.do("again").win().do("leave").panel["index"] == 2
    assert tab.do("leave").result == card
    assert "Ann 2, Bo 2" in won_by(tab.do("again"), 1).result


def test_a_series_outlasts_the_page_and_other_games(two_one):
    two_one.do("again").close()
    tab = two_one.device.open()
    assert names(tab) == ["Ann", "Bo"]
    assert "Ann 3, Bo 1" in won_by(tab, 0).result
    tab.choose(game="classic", players=1).win()
    swapped = PAIR | {"firstName": "Bo", "secondName": "Ann"}
    assert "Bo 2, Ann 3" in won_by(tab.choose(**swapped), 0).result


def test_names_given_elsewhere_do_not_rename_a_begun_game(two_one):
    tab = two_one.do("again").begin()
    other = tab.device.open(field="big").choose(**PAIR | {"firstName": "Cy", "secondName": "Di"})
    other.configure(firstName="Eve", ownName="Flo")
    assert names(tab.do("refresh").reload()) == ["Ann", "Bo"]
    assert "Ann 2, Bo 2" in won_by(tab, 1).result
    assert english(*tab.past_games()[0]["standing"]).startswith("Bo won")
    assert "Cy 0, Di 1" in won_by(other, 1).result
    assert names(tab.do("again")) == ["Ann", "Bo"]


def test_a_notice_is_covered_with_its_activity_and_goes_with_it():
    tab = Device().open(game="classic", field="nowhere")
    told = tab.screen["notices"]
    assert told
    assert tab.do("lesson", name="chord", step=0).screen["notices"] == []
    assert tab.do("leave").screen["notices"] == told
    assert tab.do("new").screen["notices"] == []


def test_nothing_of_practice_shows_on_the_next_real_game():
    tab = Device().open(game="classic").lose().do("review").do("retry")
    assert "Practice" in english(*tab.screen["chip"])
    tab.do("new")
    assert (tab.home["depth"], tab.screen["notices"]) == (0, [])
    assert "Practice" not in english(*tab.screen["chip"]) + tab.win().result


def test_a_replay_link_is_the_first_screen_and_stays_in_the_address_until_it_is_left():
    link = Device(seed=1).open(game="classic").win().shares()["replay"]["link"]
    tab = Device().open(link=link)
    assert (tab.panel["kind"], tab.link, "start" in tab.events) == ("review", link, False)
    tab.do("step", index=1, playing=False).reload()
    assert (tab.panel["index"], tab.home["depth"]) == (1, 1)
    assert tab.do("leave").link == ""


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("set_up", {"cols": 3, "rows": 3, "mines": 1, "kind": "safe"}),
        ("pick_brush", {"brush": "1"}),
        ("finish_editing", {}),
        ("edit", {}),
        ("step", {"index": 0, "playing": False}),
        ("pause", {"paused": True}),
        ("computer", {}),
        ("again", {}),
        ("react", {"reaction": "wow"}),
    ],
)
def test_a_lesson_refuses_what_belongs_to_other_activities(op, args):
    tab = Device().open().begin().do("lesson", name="chord", step=0)
    assert tab.refuses(op, **args) == "refused-not-now"


@pytest.mark.parametrize("kind", ["", "&kind=guess", "&kind=safe", "&kind=wait"])
def test_a_position_that_is_solved_already_is_refused(kind):
    with pytest.raises(BadInputError):
        Device().open().do("follow", link=f"#position=3x3x1-0-0-00001101c{kind}")
