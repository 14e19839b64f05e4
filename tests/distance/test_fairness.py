"""Lazily settled games are distributed as dealt ones, and neither side can see ahead."""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from hashlib import sha256
from itertools import combinations

import pytest

from mineduel import referee
from mineduel.distance import draw
from mineduel.distance import game as games
from mineduel.distance.chance import Dice, chain, earlier
from mineduel.distance.draw import Layouts, is_sure_mine
from mineduel.fields import FIELDS, Field
from mineduel.formats.position import read_position
from mineduel.grid import set_of
from mineduel.referee import Move, Setup
from mineduel.referee.layout import layout_of
from mineduel.rng import Rng
from support.far import chances, likeliest


class Scripted(Rng):
    def __init__(self, script):
        self.script, self.limits = script, []

    def below(self, limit):
        self.limits.append(limit)
        return self.script[len(self.limits) - 1] if len(self.limits) <= len(self.script) else 0

    def sample(self, items, count):
        subsets = list(combinations(items, count))
        return list(subsets[self.below(len(subsets))])


def exact_draws(view):
    """Each layout's chance, by running the draw on every sequence of dice."""
    layouts, found, script = Layouts(view), Counter(), []
    while script is not None:
        dice = Scripted(script)
        mines, chance = layouts.draw(dice), Fraction(1)
        for limit in dice.limits:
            chance /= limit
        found[mines] += chance
        script += [0] * (len(dice.limits) - len(script))
        while script and script[-1] + 1 == dice.limits[len(script) - 1]:
            script.pop()
        script = [*script[:-1], script[-1] + 1] if script else None
    return found


def policy(view):
    closed = view.closed_squares()
    return closed[sum(map(ord, view.cells)) % len(closed)]


def lazy_games(state, chance, story, found):
    if state.over:
        found[story] += chance
        return
    view, following = state.view(), {}
    move = Move("dig", policy(view))
    for mines, share in exact_draws(view).items():
        after = referee.play(state._replace(layout=layout_of(state.grid, mines)), move)
        cells = after.view().cells
        following[cells] = (after, following.get(cells, (None, 0))[1] + share)
    for cells, (after, share) in following.items():
        lazy_games(after, chance * share, (*story, cells), found)


@pytest.mark.parametrize(("field", "start"), [(Field(3, 3, 3), 1), (Field(5, 2, 3), 0)])
def test_whole_games_have_exactly_the_distribution_of_dealt_ones(field, start):
    others = [square for square in range(field.grid.size) if square != start]
    deals = [set_of(mines) for mines in combinations(others, field.mines)]
    dealt, lazy, openings = Counter(), Counter(), {}
    for mines in deals:
        state = referee.begin(Setup("duel", 2, field, mines=mines, start=start))
        story = (state.view().cells,)
        openings.setdefault(story, []).append(state)
        while not state.over:
            state = referee.play(state, Move("dig", policy(state.view())))
            story += (state.view().cells,)
        dealt[story] += Fraction(1, len(deals))
    for story, states in openings.items():
        lazy_games(states[0], Fraction(len(states), len(deals)), story, lazy)
    assert lazy == dealt
    assert len(dealt) > 30


def pair(field, seed):
    host, guest = (games.new_game("m", 0, field, seat, f"{seed} {seat}", False) for seat in (0, 1))
    for hearer, teller in ((host, guest), (guest, host), (host, guest)):
        games.hear(hearer, games.telling(teller))
    return host, guest


def play(sides, square):
    mover, other = sides if games.may_move(sides[0]) else sides[::-1]
    games.move(mover, Move("dig", square))
    games.hear(other, games.telling(mover))
    games.hear(mover, games.telling(other))


@pytest.mark.parametrize("name", FIELDS["duel"])
def test_sure_mines_agree_with_the_solver_and_spend_no_link(name):
    sides, rng = pair(FIELDS["duel"][name], 1), Rng(1)
    while not (state := games.standing(sides[0]).state).over:
        view, spent = state.view(), sides[0]["draws"]
        each = chances(view)
        for square in rng.sample(view.closed_squares(), 5):
            assert is_sure_mine(view, square, state.layout.mines) == (each[square] == 1)
        square = likeliest(view)
        play(sides, square)
        assert sides[0]["draws"] - spent == (each[square] < 1)
    assert sides[0]["record"] == sides[1]["record"]


@pytest.mark.parametrize("seed", range(4))
def test_varying_the_rivals_unrevealed_link_gives_every_outcome_that_the_view_allows(seed):
    sides = pair(Field(4, 4, 5), seed)
    for _ in range(2):
        play(sides, games.standing(sides[0]).state.view().closed_squares()[-1])
    own = next(side for side in sides if games.may_move(side))
    state = games.standing(own).state
    view = state.view()
    square = next(s for s in view.closed_squares() if 0 < chances(view)[s] < 1)

    def outcome(mines):
        moved = referee.play(
            state._replace(layout=layout_of(state.grid, mines)), Move("dig", square)
        )
        return moved.view().cells

    seen = set()
    for guess in range(1500):
        held = deepcopy(own)
        link = sha256(b"%d" % guess).hexdigest()
        told = {"end": own["rivalEnd"], "shown": own["draws"] + 1, "link": link}
        games._settle(held, Move("dig", square), told)
        seen.add(games.standing(held).state.view().cells)
    fitting = (
        set_of(mines) | view.found for mines in combinations(view.closed_squares(), view.mines_left)
    )
    layouts = [
        mines
        for mines in fitting
        if state._replace(layout=layout_of(state.grid, mines)).view() == view
    ]
    assert seen == set(map(outcome, layouts))
    assert len(seen) > 1


def test_a_side_holds_no_link_of_the_rivals_that_has_not_been_spent():
    host, guest = pair(FIELDS["duel"]["small"], 3)
    play((host, guest), 0)
    for own, rival in ((host, guest), (guest, host)):
        unspent = chain(rival["secret"])[own["draws"] + 1 :]
        assert not any(link in str([own, games.telling(rival)]) for link in unspent)


def test_past_the_work_budget_the_game_is_void_for_both(monkeypatch):
    sides = pair(FIELDS["duel"]["small"], 1)
    monkeypatch.setattr(draw, "MOST_STATES", 1)
    play(sides, likeliest(games.standing(sides[0]).state.view()))
    host, guest = map(games.standing, sides)
    assert (host.state.over, host.state.winner, host.record) == (True, None, guest.record)


def test_vectors_pin_the_protocol():
    links = chain("secret")
    assert (
        links[0]
        == earlier(links[7], 7)
        == "649a364fe290b4f28e83846cf3c6b22839b33be5dc00d38c65eec704e41be352"
    )
    dice = Dice("a", 1)
    assert [dice.below(limit) % 10**9 for limit in (1, 6, 2**70, 10**90)] == [
        0,
        5,
        365039175,
        562176360,
    ]
    view = read_position("6x4 7 1:0 ....../.2*.../.13.../......")
    assert view.grid.members(Layouts(view).draw(Dice("b"))) == [2, 8, 9, 16, 17, 21, 22]
    sides = pair(FIELDS["duel"]["medium"], 0)
    while not (state := games.standing(sides[0]).state).over:
        closed = state.view().closed_squares()
        play(sides, closed[len(closed) // 3])
    assert sides[0]["record"].rpartition(".")[2] == "65e24d27"
