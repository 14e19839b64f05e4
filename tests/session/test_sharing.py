"""The daily's result, challenges, positions and replays."""

import pytest

from mineduel.errors import BadInputError
from mineduel.locales import english
from support.device import CHRISTMAS, DAY, Device


def test_daily_shows_todays_result_with_a_countdown_and_the_other_board():
    tab = Device(now=CHRISTMAS + DAY - 90 * 60_000).open()
    assert not tab.home["dailyPlayed"]
    attempt = tab.do("daily", game=None).lose().id
    tab.do("new").do("daily", game=None)
    assert (tab.id, english(tab.screen["chip"][0])) == (attempt, "Daily #359")
    assert tab.home["dailyPlayed"]
    assert "1 day running. Next board in 1 h 30 min." in tab.result
    assert tab.reply["wake"] <= 60_000
    assert tab.obey(tab.panel["result"]["onward"]["call"]).record.setup.game == "classic"
    assert tab.lose().panel["result"]["onward"]["call"]["op"] == "daily_place"


def test_a_beginner_has_a_streak_of_days_played():
    device = Device()
    tab = device.open(game="classic")
    for _ in range(3):
        tab.do("daily", game=None).lose()
        device.now += DAY
    assert tab.row("Classic") == [3, 0, 3, 0]


@pytest.mark.parametrize(
    ("game", "picture"), [("duel", "🟧" * 11 + "\n" + "🟧" * 6), ("classic", "🟩" * 10 + "🏁")]
)
def test_the_dailys_share_text_has_its_number_a_picture_and_no_record(game, picture):
    share = Device().open(game=game, field="daily").win().shares()["result"]
    assert "#359" in english(*share["text"])
    assert (share["picture"], share["link"]) == (picture, f"?game={game}&field=daily")


@pytest.mark.parametrize(("ms", "verdict"), [(4000, "You did better"), (6000, "Not this time")])
def test_a_challenge_names_its_sender_and_time_then_compares_and_offers_a_reply(ms, verdict):
    sender = Device().open(game="classic").configure(ownName="Zoë <b>").win(5000)
    tab = Device(seed=1).open().do("follow", link=sender.shares()["challenge"]["link"])
    assert english(*tab.notices[-1]["text"]).startswith("Zoë <b> challenges you")
    assert english(tab.reload().bar["goal"]) == "Zoë <b> took 5.00 s."
    tab.dig().clock = ms
    assert verdict in tab.win(ms).result
    assert english(tab.panel["result"]["share"]) == "Reply"
    reply = tab.ask("share")[0]
    assert f"I cleared it in {ms // 1000}.00 s." in english(*reply["text"])
    assert sender.do("follow", link=reply["link"]).panel["kind"] == "review"


def test_a_duels_challenge_is_beaten_by_the_better_score():
    link = Device().open(field="small").lose().shares()["challenge"]["link"]
    tab = Device(seed=1).open().do("follow", link=link)
    assert "You did better! Your friend scored 0–11." in tab.win().result


def test_a_position_is_shared_without_its_mines_and_not_from_a_daily_attempt():
    tab = Device().open().begin()
    [share] = tab.ask("share")
    assert f"{tab.record.setup.seed:x}" not in share["link"]
    friend = Device(seed=1).open().do("follow", link=f"{share['link']}).")
    assert friend.stack[-1]["posed"]["position"] == tab.screen["question"]["position"]
    with pytest.raises(BadInputError, match="cut short"):
        friend.do("follow", link=share["link"][:-1])
    assert tab.do("daily", game=None).begin().refuses("share") == "refused-not-now"


def test_a_best_time_replays_at_the_pace_at_which_it_was_played():
    tab = Device().open(game="classic").win(2500)
    waits, played = [move.wait for move in tab.record.moves], []
    [best] = tab.do("new").ask("statistics")["cards"][0]["bests"]
    assert best["text"]["args"]["date"] >= CHRISTMAS
    tab.obey(best["call"])
    while step := tab.screen["next"]:
        played.append(step["ms"])
        tab.obey(step["call"])
    assert played == waits
    assert tab.bar["clock"]["ms"] == 2500


def test_averages_are_of_time_rate_and_efficiency():
    tab, runs = Device().open(game="classic"), []
    for ms in (2000, 4000):
        measures = tab.do("new").win(ms).panel["result"]["measures"]
        runs.append((measures[0]["args"]["whole"], len(tab.record.moves), ms / 1000))
    card = tab.card("Easy")
    assert card["Mean time"] == "3.00 s"
    assert float(card["Mean 3BV/s"]) == pytest.approx(sum(b / s for b, _, s in runs) / 2, abs=0.01)
    assert card["Mean efficiency"] == f"{round(sum(100 * b / c for b, c, _ in runs) / 2)}%"
