"""What a newcomer is told, what the rival did, and how a game ends."""

import pytest

from mineduel.bots import LEVELS
from mineduel.locales import english
from mineduel.session.choices import completed, wishes_of
from mineduel.session.present.menus import CUSTOM, menus
from support.device import Device, advice
from support.records import closed_safe, game_record, saved_game


def tips(tab):
    return [tip["id"] for tip in tab.panel["tips"]]


def number(state):
    return next(s for s in closed_safe(state) if s not in state.grid.members(state.layout.blanks))


def blank(state):
    return next(s for s in closed_safe(state) if s in state.grid.members(state.layout.blanks))


def test_the_first_hit_miss_and_flood_are_each_explained_once():
    device = Device()
    tab = device.open(players="2")
    assert english(tab.bar["goal"]) == "Find 17 mines. A hit plays again."
    assert tips(tab) == ["tip-start"]
    assert tips(tab.dig(mine=True).reload()) == ["tip-hit"]
    assert tips(tab.dig(mine=True)) == []
    assert tips(tab.move(number(tab.state))) == ["tip-miss"]
    assert tips(tab.move(blank(tab.state))) == ["tip-flood"]
    later = device.open(players="2")
    assert tips(later) + tips(later.dig(mine=True)) + tips(later.move(blank(later.state))) == []


def test_a_tip_outlasts_the_computers_turn():
    tab = Device().open()
    assert "tip-miss" in tips(tab.move(number(tab.state)).wait())


@pytest.mark.parametrize("seed", range(10))
def test_all_that_the_computer_did_is_shown_until_the_player_moves(seed):
    tab = Device(seed=seed).open(level="hard")
    while not tab.state.over:
        before = tab.dig().board["cells"]
        assert tab.board["trail"] == []
        found = tab.state.scores[1]
        after = tab.wait().board["cells"]
        changed = [s for s, letter in enumerate(after) if letter not in (before[s], "M")]
        assert sorted(tab.board["trail"]) == changed
        line = tab.panel["log"]["lines"][0]
        assert (line["side"], line["text"]["args"]["mines"]) == (1, tab.state.scores[1] - found)


def test_a_run_of_mines_is_counted_for_its_rising_notes():
    tab = Device().open(players="2")
    runs = [tab.dig(mine=mine).reply["events"][0]["run"] for mine in (1, 1, 1, 0, 1)]
    assert runs[:3] + runs[4:] == [1, 2, 3, 1]


def test_an_ending_is_told_from_the_players_side_with_a_next_step():
    tab = Device().open(field="small").win()
    card = tab.panel["result"]
    assert (english(card["title"]), card["tone"]) == ("You won 11–0", "won")
    assert tab.obey(card["onward"]["call"]).record.level == "hard"
    card = tab.lose().panel["result"]
    assert (english(card["title"]), card["tone"]) == ("You lost 0–11", "lost")
    assert english(card["onward"]["label"]) == "Try Mole"
    assert tab.choose(level="beginner").lose().panel["result"]["onward"] is None


def test_two_players_keep_a_series_until_somebody_else_sits_down():
    tab = Device().open(players="2", field="small").win()
    assert "Orange 1, Blue 0" in tab.result
    assert "Orange 1, Blue 1" in tab.do("again").win().reload().result
    assert "Orange 2, Blue 1" in tab.do("again").do("new").win().result
    assert "Ann 0, Blue 1" in tab.choose(firstName="Ann").win().result


def test_only_a_safe_first_dig_is_called_the_start():
    device = Device()
    assert device.open(game="classic").bar["headline"]["id"] == "solo-start"
    for tab, goal in [
        (device.open(game="classic", field="daily"), "goal-go-on"),
        (device.open(board="b=43&m=808"), "goal-unsafe"),
    ]:
        assert (tab.bar["headline"]["id"], tab.bar["goal"]["id"]) == ("solo-goal", goal)


def test_flag_mode_lasts_through_a_reload_and_not_into_the_next_game():
    tab = Device().open(game="classic").begin().do("switch_tool").reload()
    square = closed_safe(tab.state)[0]
    assert tab.move(square, "tap").board["cells"][square] == "F"
    assert tab.do("new").move(0, "tap").state.opened


def test_a_question_mark_follows_a_flag_and_stays_out_of_the_record():
    tab = Device(saved_game(game_record(digs=[136]))).open()
    square = closed_safe(tab.state)[0]

    def cycle(presses):
        return "".join(tab.move(square, "flag").board["cells"][square] for _ in range(presses))

    assert cycle(2) == "F."
    tab.configure(questionMarks=True)
    assert cycle(5) == "F?.F?"
    assert (tab.reload().board["cells"][square], tab.bar["left"]) == ("?", 40)
    assert tab.move(square).board["cells"][square].isdigit()


def test_the_sheet_offers_only_what_can_be_dealt_and_opens_on_the_last_choices():
    for menu in menus():
        for value in {option["value"] for option in menu["options"]} - {CUSTOM}:
            wishes = menu["when"] | {menu["part"]: value}
            assert wishes.items() <= wishes_of(completed(wishes)).items()
    [levels] = [menu["options"] for menu in menus() if menu["part"] == "level"]
    assert [option["value"] for option in levels if option["about"]] == list(LEVELS)
    tab = Device().open().choose(level="hard").choose(game="classic", field="7x8/9")
    draft = tab.do("daily", game=None).home["draft"]
    assert (draft["level"], draft["classic-1"], draft[CUSTOM]) == ("hard", CUSTOM, "7x8/9")


def test_the_far_squares_chance_is_said_once():
    question = {"position": "5x3 3 0:0 1..../...../.....", "game": "duel", "flags": [], "near": 0}
    chances = advice("chances", question=question)
    assert set(range(15)) - set(chances["plain"]) == {0, 1, 5, 6}
    assert english(chances["key"][1]) == "Each closed square without a figure: 18%."
