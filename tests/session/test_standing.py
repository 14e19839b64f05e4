"""A result keeps its standing and its owner in every link."""

import pytest

from mineduel.formats.links import read_link
from mineduel.locales import english
from support.device import DAY, Device


def link_of(tab, kind):
    return read_link(tab.shares()[kind]["link"])


def ravi(**address):
    return Device(seed=9).open(**address).configure(ownName="Ravi")


def assisted(tab):
    return tab.begin().take_help().win()


def practised(tab):
    return tab.lose().do("review").do("retry").win()


@pytest.mark.parametrize("game", ["classic", "duel"])
@pytest.mark.parametrize("finish", [assisted, practised])
def test_only_a_counted_score_is_sent_to_be_beaten(game, finish):
    assert link_of(ravi(game=game).win(), "challenge").score
    assert link_of(finish(ravi(game=game)), "challenge").score is None


def test_a_link_is_signed_with_the_senders_name_and_not_a_seat_of_the_game_for_two():
    tab = Device().open().choose(players=2, firstName="Ann", secondName="Bo").choose(players=1)
    assert not any(link_of(tab.win(), "challenge").names)
    assert link_of(tab.configure(ownName="Cy"), "challenge").names[0] == "Cy"


def test_replies_and_replays_name_their_sender():
    sender = ravi(field="small").win()
    seen = Device().open(link=sender.shares()["replay"]["link"])
    assert english(seen.bar["seats"][0]["name"]) == "Ravi"
    assert link_of(seen.configure(ownName="Cy"), "replay").names[0] == "Ravi"
    friend = Device().open(link=sender.shares()["challenge"]["link"]).configure(ownName="Di")
    assert link_of(friend.win(), "reply").names[0] == "Di"


def test_a_challenge_that_is_opened_again_goes_on_and_then_shows_its_result():
    link = ravi(game="classic", field="medium").win().shares()["challenge"]["link"]
    tab = Device().open(link=link).dig()
    cells = tab.board["cells"]
    assert tab.do("follow", link=link).board["cells"] == cells
    tab.do("new").close()
    tab = tab.device.open(link=link)
    assert tab.board["cells"] == cells
    card = tab.lose().result
    assert tab.do("new").do("follow", link=link).result == card


def test_a_challenge_from_a_game_for_two_has_a_rival_and_no_score():
    link = ravi(players="2", field="small").win().shares()["challenge"]["link"]
    tab = Device().open(link=link)
    assert (tab.record.setup.players, tab.record.level) == (1, "medium")
    assert read_link(link).score is None


def test_a_practice_daily_says_so_and_its_links_warn_of_todays_board():
    tab = ravi(game="classic", field="daily").lose().do("again")
    assert "Practice" in english(*tab.screen["chip"], *tab.notice["text"])
    shares = tab.win().shares()
    assert "Practice" in tab.result
    assert shares["replay"]["about"]["id"] == "spoiler"
    assert shares["challenge"]["about"]["id"] == "about-todays-challenge"

    friend = Device().open(link=shares["challenge"]["link"])
    assert "challenge-is-daily" in friend.told
    assert friend.win().row("Classic")[:2] == [1, 1]
    tab.device.now += DAY
    assert tab.shares()["replay"]["about"]["id"] == "about-replay"
