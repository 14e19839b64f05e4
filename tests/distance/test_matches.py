"""A match as two players meet it."""

import json

import pytest

from mineduel.distance.invitation import Invitation, read_invitation, write_invitation
from mineduel.locales import english
from support.device import DAY, Device
from support.far import Side, exchange, likeliest, play, seated


def test_the_friend_sees_who_invites_to_what_and_nothing_is_sent_before_join():
    host = Side(0, "Zoë <b>", field="big", relays="ws://127.0.0.1:7,wss://r.test/a")
    assert host.tab.wires == {}
    tab = Device(seed=1).open().do("follow", link=f"{host.invite()}).").reload()
    remote = tab.home["friends"]["sheet"]
    assert english(remote["says"][0]) == "Zoë <b> invites you to a duel on 16×16 squares."
    assert "127.0.0.1:7, r.test" in english(remote["privacy"])
    assert (tab.wires, tab.link[:6]) == ({}, "#join=")
    assert tab.do("decline").home["friends"]["sheet"] is None


@pytest.mark.parametrize("field", ["small", "medium", "big"])
def test_a_game_has_no_help_and_then_is_an_ordinary_past_game(field):
    host, guest = seated(field=field)
    assert [side.tab.panel["seat"] for side in (host, guest)] == [0, 1]
    assert [side.tab.screen["phase"] for side in (host, guest)] == ["play", "wait"]
    assert english(guest.tab.bar["headline"]) == "Ann’s turn"
    assert host.tab.home["friends"]["turns"]
    play(host, guest, moves=3)
    for side in (host, guest):
        screen = side.tab.screen
        assert not {"hint", "share"} & {*screen["may"]}
        assert screen["question"] is None
        assert "M" not in screen["board"]["cells"]
    play(host, guest)
    won = host.played.state.winner == 0
    assert (host.tab.row("Bob"), guest.tab.row("Ann")) == ([won, 1 - won], [1 - won, won])
    assert [side.tab.events.count("end") for side in (host, guest)] == [1, 1]
    replay = guest.tab.shares()["replay"]["link"]
    assert replay == host.tab.shares()["replay"]["link"]
    assert guest.tab.do("review").panel["kind"] == "review"
    assert guest.tab.do("leave").panel["seat"] == 1
    seats = Device().open().do("follow", link=replay).bar["seats"]
    assert [english(seat["name"]) for seat in seats] == ["Ann", "Bob"]


def test_a_tap_shows_at_once_and_survives_a_reload():
    host, guest = seated()
    square = likeliest(host.played.state.view())
    assert host.tab.move(square, "tap").board["pending"] == [square]
    assert english(host.tab.bar["headline"]) == "Waiting for Bob"
    assert host.reload().tab.refuses("move", gesture="tap", square=0) == "refused-not-now"
    exchange(host, guest)
    assert (host.tab.board["pending"], guest.tab.board["last"]) == ([], [square])


def test_resigning_can_be_undone_for_a_moment_and_then_is_a_loss_with_a_rematch():
    host, guest = seated()
    play(host, guest, moves=2)
    host.do("resign").do("play_on")
    host.wait(5000)
    assert host.tab.panel["result"] is None
    host.do("resign").reload().wait(4000)
    exchange(host, guest)
    assert host.tab.result.startswith("You resigned")
    assert guest.tab.result == "You won Ann resigned. Series: Ann 0, You 1."
    assert host.tab.row("Bob") == [0, 1]
    first_chain = host.match["games"][0]["secret"]
    guest.tab.obey(guest.tab.panel["result"]["again"]["call"])
    exchange(host, guest)
    assert "Bob wants a rematch" in host.tab.result
    host.do("rematch")
    exchange(host, guest)
    assert (host.tab.board["turn"], host.played.record.moves) == (1, ())
    assert host.match["games"][-1]["secret"] != first_chain
    play(host, guest)
    wins = sum(host.tab.panel["result"]["lines"][-1]["args"][key] for key in ("wins", "others"))
    assert (wins, len(host.tab.listed("review_past"))) == (2, 2)


def test_a_rival_is_away_when_its_page_closes_and_here_when_it_is_back():
    host, guest = seated()
    host.deliver({**guest.post, "text": guest.post["farewell"]}, guest)
    assert host.tab.bar["seats"][1]["absent"]
    host.wait(8000)
    assert host.notice == "rival-gone-move"
    exchange(host, guest.reload())
    assert (host.notice, host.tab.bar["seats"][1]["absent"]) == (None, False)


def test_a_second_guest_and_a_used_withdrawn_old_or_cut_link_get_their_cause():
    host, guest, late = Side(0), Side(1), Side(2)
    link = host.invite()
    exchange(host, guest.join(link), late.join(link))
    assert (late.tab.told[-1], late.tab.panel["kind"]) == ("invitation-used", "play")
    assert "invitation-used" not in late.reload().tab.told[1:]
    assert Side(9, device=late.device).connect().tab.told == []
    assert late.device.open(link=link).told[-1] == "invitation-used"
    host = Side(3)
    withdrawn = host.invite()
    assert host.tab.do("follow", link=withdrawn).told[-1] == "invitation-own"
    host.do("walk_away")
    exchange(host, late := Side(4).join(withdrawn))
    assert late.tab.told[-1] == "invitation-used"
    tab = Device().open()
    for cut in range(6, len(link), 7):
        assert tab.do("follow", link=link[:cut]).told[-1] == "invitation-cut"
    assert tab.do("follow", link=link.replace("=2.", "=3.")).told[-1] == "invitation-other-version"
    tab.device.now += 8 * DAY
    assert tab.do("follow", link=link).told[-1] == "invitation-expired"


def test_an_invitation_round_trips():
    invitation = Invitation(
        "00" * 32, "0f" * 16, "big", 5, "a\nb 🙂", ["ws://[::1]:9/x", "wss://a.b"], 60
    )
    assert read_invitation(write_invitation(invitation)) == invitation


@pytest.mark.parametrize(
    ("site", "given", "embedded", "on"),
    [
        ("wss://a.test", {}, False, True),
        ("wss://a.test", {"relays": "none"}, False, False),
        ("wss://a.test", {}, True, False),
        ("wss://a.test", {"relays": "wss://b.test"}, True, True),
        ("", {"relays": "wss://b.test"}, False, False),
    ],
)
def test_the_site_and_the_host_page_decide_whether_it_is_on(site, given, embedded, on):
    device = Device()
    device.relays = site
    tab = device.open(embedded, **given)
    assert ("invite" in tab.screen["may"]) == on
    assert bool(tab.do("follow", link=Side(1).invite()).home["friends"]["sheet"]) == on


def test_a_side_that_cannot_store_sends_nothing_and_a_match_is_never_imported():
    host, guest = seated()
    before = host.match
    host.device.fill()
    host.tab.move(likeliest(host.played.state.view()))
    assert host.post is None
    assert host.tab.do("refresh").told[-1] == "match-needs-storage"
    assert (host.match, json.loads(host.post["text"])["games"][0]["moves"]) == (before, [])
    file = json.dumps({"format": "mineduel-data", "entries": guest.device.storage})
    other = Device().open().import_data(file)
    assert not [key for key in other.device.storage if ".match." in key]


def test_a_reaction_is_one_of_a_few_and_shows_once():
    host, guest = seated()
    host.tab.obey(host.tab.panel["reactions"][1]["call"])
    play(host, guest, moves=2)
    said = [english(*notice["text"]) for notice in guest.tab.notices if not notice["standing"]]
    assert said == ["Ann: 👍 Well played!"]
