"""A match as two players meet it."""

import json

import pytest

from mineduel.distance.invitation import Invitation, read_invitation, write_invitation
from mineduel.locales import english
from support.device import DAY, Device
from support.far import Side, exchange, likeliest, play, seated


def test_the_friend_sees_who_invites_to_what_and_nothing_is_sent_before_join():
    host = Side(0, "Zoë <b>", field="big", relays="ws://127.0.0.1:7,wss://r.test/a")
    assert host.tab.reply["wire"] is None
    tab = Device(seed=1).open().do("follow", link=f"{host.invite()}).").reload()
    remote = tab.home["friend"]["sheet"]
    assert english(remote["says"][0]) == "Zoë <b> invites you to a duel on 16×16 squares."
    assert "127.0.0.1:7, r.test" in english(remote["privacy"])
    assert (tab.reply["wire"], tab.link[:6]) == (None, "#join=")
    assert tab.do("decline").home["friend"] is None


@pytest.mark.parametrize("field", ["small", "medium", "big"])
def test_a_game_has_no_help_and_then_is_an_ordinary_past_game(field):
    host, guest = seated(field=field)
    assert [side.tab.panel["seat"] for side in (host, guest)] == [0, 1]
    assert [side.tab.screen["phase"] for side in (host, guest)] == ["play", "wait"]
    assert english(guest.tab.bar["headline"]) == "Ann’s turn"
    assert host.tab.home["friend"]["alert"]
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
    assert host.reload().tab.refuses("move", gesture="tap", square=0) == "refused-not-now"
    exchange(host, guest)
    assert (host.tab.board["pending"], guest.tab.board["last"]) == ([], [square])


def test_resigning_can_be_undone_for_a_moment_and_then_is_a_loss_with_a_rematch():
    host, guest = seated()
    play(host, guest, moves=2)
    host.tab.do("resign", meant=True).do("resign", meant=False)
    host.wait(5000)
    assert host.tab.panel["result"] is None
    host.wait(host.tab.do("resign", meant=True).reply["wake"])
    exchange(host, guest)
    assert host.tab.result.startswith("You resigned")
    assert guest.tab.result == "You won Ann resigned. Series: Ann 0, You 1."
    assert host.tab.row("Bob") == [0, 1]
    first_chain = host.match["games"][0]["secret"]
    guest.tab.obey(guest.tab.panel["result"]["again"]["call"])
    exchange(host, guest)
    assert "Bob wants a rematch" in host.tab.result
    host.tab.do("rematch")
    exchange(host, guest)
    assert (host.tab.board["turn"], host.played.record.moves) == (1, ())
    assert host.match["games"][-1]["secret"] != first_chain
    play(host, guest)
    wins = sum(host.tab.panel["result"]["lines"][-1]["args"][key] for key in ("wins", "others"))
    assert (wins, len(host.tab.listed("review_past"))) == (2, 2)


def test_when_the_rival_has_gone_the_player_can_wait_or_leave_and_it_counts_for_neither():
    host, guest = seated()
    play(host, guest, moves=2)
    assert host.tab.refuses("walk_away") == "refused-not-now"
    host.deliver({**guest.post, "text": guest.post["farewell"]}, guest)
    assert host.tab.bar["seats"][1]["absent"]
    host.wait(host.tab.reply["wake"])
    assert host.notice == "rival-gone"
    exchange(host, guest.reload())
    assert (host.notice, host.tab.bar["seats"][1]["absent"]) == (None, False)
    host.wait(3_600_000)
    assert host.notice == "rival-gone"
    host.tab.obey(host.tab.notice["offer"]["call"])
    exchange(host, guest)
    assert "Ann left, so it counts for neither" in guest.tab.result
    for side in (host, guest):
        assert side.tab.ask("statistics")["listings"] == []
        assert len(side.tab.listed("review_past")) == 1


def test_a_host_who_plays_meanwhile_is_told_and_keeps_both_games():
    host, guest = Side(0), Side(1, "Bob")
    link = host.invite()
    own = host.tab.choose(game="classic").begin().id
    exchange(host, guest.join(link))
    assert (host.tab.screen["id"], host.notice, host.tab.events[-1]) == (own, "match-waits", "turn")
    assert host.tab.do("invite", keys=host.keys).panel["seat"] == 0
    assert host.tab.do("resume", game=own).screen["id"] == own


def test_a_closed_tabs_match_is_taken_up_by_a_plain_visit_and_held_by_one_tab():
    host, guest = seated()
    assert host.device.open().reply["wire"] is None
    second = host.device.open()
    second.obey(second.past_games()[0]["call"])
    assert second.notice["text"][0]["id"] == "match-elsewhere"
    assert second.reply["wire"]["post"] is None
    assert second.refuses("move", gesture="tap", square=0) == "match-elsewhere"
    host.device.tabs.clear()
    assert host.device.open(game="classic").reply["wire"] is None
    host.tab = host.device.open()
    play(host.connect(), guest)
    assert host.tab.panel["result"]


def test_a_second_guest_and_a_used_withdrawn_old_or_cut_link_get_their_cause():
    host, guest, late = Side(0), Side(1), Side(2)
    link = host.invite()
    exchange(host, guest.join(link), late.join(link))
    assert (late.tab.told[-1], late.tab.panel["kind"]) == ("invitation-used", "play")
    play(host, guest)
    assert guest.tab.do("follow", link=link).told[-1] == "invitation-used"
    host = Side(3)
    withdrawn = host.invite()
    assert host.tab.do("follow", link=withdrawn).told[-1] == "invitation-own"
    host.tab.do("walk_away")
    exchange(host, late := Side(4).join(withdrawn))
    assert late.tab.told[-1] == "invitation-used"
    tab = Device().open()
    for cut in range(6, len(link), 7):
        assert tab.do("follow", link=link[:cut]).told[-1] == "invitation-cut"
    assert tab.do("follow", link=link.replace("=1.", "=2.")).told[-1] == "invitation-other-version"
    tab.device.now += 8 * DAY
    assert tab.do("follow", link=link).told[-1] == "invitation-expired"


def test_an_invitation_round_trips():
    invitation = Invitation(
        "00" * 32, "0f" * 16, "big", 5, "a\nb 🙂", ["ws://[::1]:9/x", "wss://a.b"]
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
    assert bool(tab.do("follow", link=Side(1).invite()).home["friend"]) == on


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
