"""Several matches at once, their list, and tabs that share them."""

import pytest

from mineduel.errors import BadInputError
from mineduel.locales import english
from mineduel.session.remote.listing import MOST_MATCHES
from support.device import Device
from support.far import Side, exchange, keys_of, likeliest, play, seated


def with_friends(*names):
    """One tab that has invited each, and is back at its own game."""
    tab, pairs = Device().open(field="small").configure(ownName="Ann"), []
    for at, name in enumerate(names):
        own, friend = Side(10 + at, tab=tab), Side(20 + at, name)
        friend.join(own.invite())
        tab.do("decline")
        exchange(own, friend)
        pairs.append((own, friend))
    return tab, pairs


def hand_over(own, friend):
    """Play until it is the friend's turn."""
    own.do("attend")
    while own.played.state.turn == 0:
        play(own, friend, moves=1)
    own.tab.do("to_game")


def listed(tab):
    return [(english(row["name"]), english(*row["lines"])) for row in tab.ask("friends")]


def test_three_matches_and_a_classic_game_all_finish_across_a_reload():
    tab, pairs = with_friends("Bob", "Cy", "Di")
    classic = tab.choose(game="classic", field="easy").begin().id
    for moves in (3, 999):
        for own, friend in pairs:
            play(own.do("attend"), friend, moves)
        assert pairs[0][0].reload().tab.do("to_game").screen["id"] == classic
    assert len(tab.win().listed("review_past")) == 4
    assert [sum(tab.row(name)) for name in ("Bob", "Cy", "Di")] == [1, 1, 1]


def test_the_list_has_those_that_wait_first_with_name_and_score():
    tab, [(bob, far_bob), (cy, far_cy), _] = with_friends("Bob", "Cy", "Di")
    hand_over(bob, far_bob)
    play(cy.do("attend"), far_cy)
    Side(30, tab=tab).invite()
    assert [name for name, _ in listed(tab)] == ["Di", "Bob", "Invitation", "Cy"]
    assert [row["turn"] for row in tab.ask("friends")] == [True, False, False, False]
    assert (cy.row["scores"], far_cy.row["scores"][::-1]) == ([*cy.played.state.scores],) * 2
    assert "Series" in listed(tab)[-1][1]


def test_news_from_elsewhere_is_a_badge_and_one_notice_and_never_takes_the_field():
    tab, [(bob, far_bob), (cy, far_cy)] = with_friends("Bob", "Cy")
    assert (tab.panel["kind"], len(tab.home["friends"]["waiting"])) == ("play", 2)
    for pair in ((bob, far_bob), (cy, far_cy)):
        hand_over(*pair)
    assert (tab.home["friends"]["waiting"], tab.screen["notices"]) == ([], [])
    while bob.played.state.turn:
        play(bob, far_bob, moves=1)
    far_cy.do("resign").wait(4000)
    exchange(cy, far_cy)
    [notice] = tab.screen["notices"]
    assert english(*notice["text"]) == "Your duel with Cy has ended."
    assert (tab.panel["kind"], len(tab.home["friends"]["waiting"])) == ("play", 2)
    assert tab.obey(notice["offer"]["call"]).result.startswith("You won")
    assert tab.home["friends"]["waiting"] == [bob.name]
    assert tab.obey(tab.notice["offer"]["call"]).panel["match"] == bob.name


def test_a_move_in_classic_reads_no_match():
    tab, _ = with_friends("Bob", "Cy")
    tab.choose(game="classic").begin().begin()
    assert not any(".match." in request for request in tab.requests)


def test_a_visit_resumes_what_the_player_was_last_doing():
    tab, [(bob, _), _] = with_friends("Bob", "Cy")
    bob.do("attend").tab.close()
    again = Side(0, device=tab.device).connect().tab
    assert again.panel["match"] == bob.name
    again.do("to_game").close()
    assert tab.device.open().panel["kind"] == "play"


def test_a_finished_rival_is_challenged_again_from_the_list():
    tab, [(own, friend)] = with_friends("Bob")
    play(own.do("attend"), friend)
    for side in (own, friend):
        side.tab.do("to_game")
        side.device.now += 30 * 86_400_000
        side.reload()
    tab.obey(own.row["offers"][0]["call"])
    exchange(own, friend)
    assert "Wants a rematch" in listed(friend.tab)[0][1]
    friend.tab.obey(friend.row["offers"][0]["call"])
    assert not friend.row["waits"]
    exchange(own, friend)
    assert (friend.row["turn"], own.row["scores"]) == (True, [0, 0])


def test_any_row_can_be_ended_with_no_network():
    tab, [(bob, far_bob), _] = with_friends("Bob", "Cy")
    hand_over(bob, far_bob)
    Side(30, tab=tab).invite()
    tab.holds = [*tab.reload().do("gather").wires]
    offers = [row["offers"][-1] for row in tab.ask("friends")]
    assert [english(each["label"]) for each in offers] == ["Resign", "Leave", "Withdraw"]
    for each in offers:
        tab.obey(each["call"])
    bob.wait(4000)
    assert listed(tab) == [("Cy", "You resigned Series 0–1")]
    assert (tab.row("Bob"), tab.row("Cy")) == ([0, 0], [0, 1])


def test_twenty_at_once_and_only_one_that_is_over_makes_room():
    tab, [(own, friend)] = with_friends("Bob")
    for at in range(MOST_MATCHES - 1):
        Side(100 + at, tab=tab).invite()
    assert tab.refuses("invite", keys=keys_of(200)) == "friends-full"
    play(own.do("attend"), friend)
    Side(200, tab=tab).invite()
    assert {name for name, _ in listed(tab)} == {"Invitation"}


def test_an_invitation_can_be_pasted():
    link, tab = Side(0, "Ann").invite(), Device(seed=1).open()
    with pytest.raises(BadInputError, match="holds no invitation"):
        tab.do("paste_invitation", text="hello")
    with pytest.raises(BadInputError, match="cut short"):
        tab.do("paste_invitation", text=link[:-9])
    tab.do("paste_invitation", text=f"Duel me!\nhttps://example.org/?a=b{link} 🙂")
    assert tab.do("join", keys=keys_of(1)).panel["kind"] == "match"


def test_play_here_takes_a_match_and_the_old_tab_cannot_speak_again():
    host, guest = seated()
    old, square = host.tab, likeliest(host.played.state.view())
    late = old.send("move", gesture="tap", square=square)  # and then the tab freezes
    host.tab = host.device.open()
    host.connect().do("attend").wait(2000)
    assert (host.notice, host.post) == ("match-elsewhere", None)
    assert host.tab.obey(host.tab.notice["offer"]["call"]).wires[host.name]["seizures"] == 1
    old.holds = []
    play(host.connect(), guest, moves=2)
    stored, old.outbox = host.match, []
    old.accept(*late)
    assert (host.match, old.outbox) == (stored, [])
    assert old.refuses("move", gesture="tap", square=square) == "match-elsewhere"


@pytest.mark.parametrize("seated_first", [False, True])
def test_a_guest_who_leaves_before_the_start_can_come_back(seated_first):
    host, guest = Side(0), Side(1)
    link = host.invite()
    guest.join(link)
    if seated_first:
        host.deliver(guest.post, guest)
    host.deliver(guest.do("walk_away").post, guest)
    assert guest.row is None
    exchange(host, guest.join(link))
    play(host, guest)
    assert host.played.record == guest.played.record


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_guests_who_came_while_the_host_was_away_the_earlier_is_seated(order):
    host, early, late = Side(0), Side(1), Side(2)
    link = host.invite()
    late.device.now += 5000
    early.join(link), late.join(link)
    early.wait(600_000)
    for guest in (early, late)[::order]:
        host.deliver(guest.post, guest, live=False)
    host.wait(1000)
    assert host.match["peer"] == early.keys["public"]


def test_an_invitation_names_only_relays_that_were_proved_and_says_why_none_was():
    relays = [f"wss://{name}.test" for name in "abcd"]
    tab = (host := Side(0, relays=",".join(relays))).tab.do("invite", keys=host.keys)
    refusals = [
        "auth-required: who?",
        "withholds",
        "restricted: pay",
        "invalid: created_at too late",
    ]
    for relay, refusal in zip(relays, refusals, strict=True):
        assert english(*host.sheet["says"]) == "Finding relays that work…"
        tab.do("proved", relay=relay, refusal=refusal)
    causes = [each["id"] for each in host.sheet["says"]]
    assert causes == ["relay-login", "relay-withholds", "relay-barred", "relay-clock"]
    assert (host.sheet["link"], tab.ask("friends")) == ("", [])
    tab.obey(host.sheet["retry"]["call"]).do("proved", relay=relays[2], refusal="")
    host.wait(tab.reply["wake"])
    assert [wire["relays"] for wire in tab.wires.values()] == [[relays[2]]]


def test_a_guest_is_told_why_the_relay_refuses_it():
    guest = Side(1).join(Side(0).invite())
    for _ in range(2):
        guest.do("receipt", relay="wss://relay.test", serial=2, refusal="blocked: members only")
    guest.wait(10_000)
    assert (guest.notice, guest.tab.bar["seats"][0]["absent"]) == ("relay-barred", False)
