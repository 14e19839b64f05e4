"""Stars, the rating, and what the rivals show and say."""

import json
from pathlib import Path

import pytest

from mineduel.bots import LEVELS
from mineduel.locales import english
from mineduel.rng import Rng
from mineduel.session.present.rival import PATIENT, TOPICS, TOPICS_AT_THE_END
from mineduel.solver.estimate import chances_or_estimate
from mineduel.storage import ladder
from support.device import Device
from support.records import hidden_mines

FIXTURES = Path(__file__).parents[1] / "fixtures"


def duel(device=None, level="easy", **more):
    return (device or Device()).open(field="small", level=level, **more)


def win_flawlessly(tab):
    while not (state := tab.wait().state).over:
        chances = chances_or_estimate(state.view())[0]
        tab.move(max(hidden_mines(state), key=chances.__getitem__))
    return tab


def test_a_first_visit_meets_chick_and_an_embed_or_a_parameter_mole():
    assert Device().open().record.level == "beginner"
    assert Device().open(embedded=True).record.level == "medium"
    assert Device().open(game="duel").record.level == "medium"


def test_three_stars_are_for_an_unaided_win_with_no_sure_mine_passed_over():
    tab = win_flawlessly(duel())
    assert (tab.panel["result"]["stars"], tab.home["stars"]) == (3, {"easy": 3})


def test_passing_over_a_sure_mine_costs_the_third():
    for seed in range(20):
        tab = duel(Device(seed=seed)).dig().wait().dig().wait()
        chances, mines = chances_or_estimate(tab.state.view())[0], hidden_mines(tab.state)
        if not tab.state.over and {chances[at] == 1 for at in mines} == {True, False}:
            assert tab.move(min(mines, key=chances.__getitem__)).win().home["stars"] == {"easy": 2}
            return
    pytest.fail("no game had a sure mine beside an unsure one")


def test_help_leaves_one_star_and_no_rating_and_a_worse_win_takes_nothing_away():
    tab = duel().take_help().win()
    assert (tab.home["stars"], tab.home["rating"]) == ({"easy": 1}, ladder.FIRST_RATING)
    win_flawlessly(tab.do("new"))
    assert tab.do("new").take_help().win().home["stars"] == {"easy": 3}


def test_practice_earns_nothing():
    tab = duel().lose()
    rating = tab.home["rating"]
    tab.do("review").do("step", index=0, playing=False).do("retry").win()
    assert (tab.home["stars"], tab.home["rating"]) == ({}, rating)


def test_the_rating_moves_further_for_a_stronger_rival_and_the_card_tells_it():
    gains = [duel(level=level).win().home["rating"] for level in ("beginner", "medium")]
    assert ladder.FIRST_RATING < gains[0] < gains[1]
    lost = duel().lose()
    assert f"Rating {ladder.FIRST_RATING} → {lost.home['rating']}." in lost.result
    assert lost.home["rating"] < ladder.FIRST_RATING


def test_a_rated_game_left_after_the_third_move_is_lost_until_it_is_finished():
    tab = duel().dig(mine=True).dig(mine=True)
    assert not tab.home["stake"]
    assert tab.do("new").home["rating"] == ladder.FIRST_RATING
    left = tab.dig(mine=True).dig(mine=True).dig(mine=True).id
    assert "counts as a loss" in english(tab.home["stake"])
    assert tab.do("new").home["rating"] < ladder.FIRST_RATING
    assert tab.do("resume", game=left).win().home["rating"] > ladder.FIRST_RATING


def test_the_card_climbs_after_a_win_and_offers_an_easier_rival_after_a_rout():
    won, lost = (card.panel["result"] for card in (duel().win(), duel().lose()))
    assert (english(won["onward"]["label"]), won["climbs"]) == ("Next: Piglet", True)
    assert (english(lost["onward"]["label"]), lost["climbs"]) == ("Try Chick", False)


def test_stars_and_the_rating_merge_the_same_either_way():
    one, other = Device(seed=1), Device(seed=2)
    here, there = win_flawlessly(duel(one)), duel(other, "medium").take_help().win()
    there.do("new").lose()
    exports = one.export(), other.export()
    here.import_data(exports[1]).import_data(exports[1])
    there.import_data(exports[0])
    assert here.home["stars"] == there.home["stars"] == {"easy": 3, "medium": 1}
    assert here.home["rating"] == there.home["rating"]


@pytest.mark.parametrize("name", ["data-1-full.json", "data-2-full.json"])
def test_wins_of_earlier_releases_earn_their_stars(name):
    file = (FIXTURES / name).read_text("utf-8")
    for tab in (Device(json.loads(file)["entries"]).open(), Device().open().import_data(file)):
        beaten = {
            each for each in LEVELS if tab.row(english({"id": f"rival-{each}", "args": {}}))[0]
        }
        assert beaten
        assert beaten <= tab.home["stars"].keys()


def test_the_face_follows_the_game():
    tab = duel()
    moods = [tab.wait().bar["seats"][1]["face"]["mood"]]
    steps = (lambda: tab.dig(mine=True), tab.dig, tab.win)
    moods += [step().bar["seats"][1]["face"]["mood"] for step in steps]
    assert moods == ["calm", "worried", "thinking", "beaten"]


def test_talk_is_true_of_the_score_comes_once_and_is_rare():
    heard = set()
    for seed in range(12):
        tab, rng, said = Device(seed=seed).open(level="medium"), Rng(seed), []
        while not tab.state.over:
            talk, (yours, own) = tab.panel["talk"], tab.state.scores
            topic = talk and talk["id"].removeprefix("talk-medium-")
            truths = {"ahead": own > yours, "behind": own < yours, "near": own == 16}
            assert (truths | {"your-near": yours == 16}).get(topic, True)
            said += [topic] * (said[-1:] != [topic])
            if tab.screen["next"]:
                tab.obey(tab.screen["next"]["call"])
            else:
                tab.dig(mine=rng.below(3) > 0)
        said = [*filter(None, said)]
        assert len(said) == len(set(said)) <= 7
        heard |= set(said)
    assert heard >= {"hello", "streak", "your-streak", "ahead", "behind"}


def test_every_rival_has_every_line_and_can_be_hushed():
    for level in LEVELS:
        for topic in (*TOPICS, *TOPICS_AT_THE_END, *["waited"] * (level in PATIENT)):
            assert english({"id": f"talk-{level}-{topic}", "args": {}})
    assert duel().panel["talk"]
    assert not duel().configure(talk=False).panel["talk"]


def test_after_a_loss_the_card_offers_the_lesson_that_was_needed():
    tab = Device().open(field="medium", level="hard").lose().wait()
    assert english(tab.panel["result"]["lesson"]["label"]) == "Lesson: Sure mines"
    assert tab.obey(tab.panel["result"]["lesson"]["call"]).panel["kind"] == "study"
    assert duel().win().wait().panel["result"]["lesson"] is None
