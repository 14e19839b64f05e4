"""The common part of a screen, for a position and for a game."""

from mineduel.fields import Game
from mineduel.formats.position import write_position
from mineduel.grid import Grid
from mineduel.messages import Message, say
from mineduel.playthrough import COMPUTER, Playthrough
from mineduel.referee import State
from mineduel.session.present import cells, challenges, turns
from mineduel.session.present.headlines import chip, goal, headline
from mineduel.session.present.rival import face_of
from mineduel.session.present.seats import sitters
from mineduel.session.screen import MatchPanel, Panel, PlayPanel, Question, Scene, Seat
from mineduel.storage.games import SavedGame


def bare(name: str, game: Game, grid: Grid, letters: str, title: Message, panel: Panel) -> Scene:
    """A field with nothing marked on it, and nothing to be done."""
    return {
        "id": name,
        "phase": "over",
        "may": [],
        "chip": [],
        "helpPage": game,
        "board": {
            "cols": grid.cols,
            "rows": grid.rows,
            "cells": letters,
            "satisfied": "",
            "last": [],
            "trail": [],
            "pending": [],
            "area": [],
            "craters": [],
            "ripples": True,
            "turn": 0,
            "side": None,
        },
        "bar": {
            "headline": title,
            "goal": None,
            "seats": [],
            "left": 0,
            "best": None,
            "clock": {"ms": 0, "running": False, "shown": False, "limit": 0},
            "ghost": None,
        },
        "bomb": None,
        "question": None,
        "notices": [],
        "next": None,
        "panel": panel,
    }


def still(game: SavedGame, played: Playthrough, panel: Panel) -> Scene:
    """A game at one moment."""
    (record, state, _), rules = played, played.rules
    letters = cells.letters(state, game["queries"])
    scene = bare(game["id"], record.setup.game, state.grid, letters, headline(game, played), panel)
    board, bar, scene["chip"] = scene["board"], scene["bar"], chip(record)
    board["satisfied"], board["turn"] = cells.satisfied(state), state.turn
    board["ripples"] = not rules.raced
    bar["left"] = cells.mines_left(state)
    bar["clock"].update({"ms": state.elapsed, "shown": rules.shows_clock})
    if rules.sides > 1:
        side = board["side"] = state.winner if state.over else state.turn
        board["last"] = [] if state.last is None else [state.last]
        needed = record.setup.field.needed if rules.seeks_mines else None
        seated = enumerate(sitters(game, record))
        bar["seats"] = [seat(each.name, state.scores[n], needed, n == side) for n, each in seated]
        if record.setup.bombs:
            arm(bar["seats"], state.bombs, state.over)
            board["craters"] = [square for move in played.effects for square in move.blasted]
        if record.level:
            bar["seats"][COMPUTER].update(
                {"face": face_of(played), "note": say(f"level-{record.level}")}
            )
    return scene


def seat(name: Message, score: int, needed: int | None, raised: bool) -> Seat:
    """One side of the bar."""
    return {
        "name": name,
        "score": score,
        "needed": needed,
        "raised": raised,
        "note": None,
        "absent": False,
        "face": None,
        "bomb": None,
    }


def arm(seats: list[Seat], bombs: tuple[int, int], over: bool) -> None:
    """Show each side's bomb."""
    for own, rival, held in zip(seats, seats[::-1], bombs, strict=True):
        is_ready = own["score"] < rival["score"] and not over
        own["bomb"] = "thrown" if not held else "ready" if is_ready else "held"


def in_play(game: SavedGame, played: Playthrough, panel: PlayPanel | MatchPanel) -> Scene:
    """A game as its player follows it. This fills in the panel's log, unless it has one."""
    scene, seated, taken = (
        still(game, played, panel),
        sitters(game, played.record),
        turns.turns_of(played),
    )
    scene["board"]["trail"] = turns.trail(taken, seated)
    panel["log"] = panel["log"] or turns.log_of(played, taken, seated)
    if card := panel["result"]:
        scene["bar"]["headline"] = card["title"]
    else:
        to_beat = challenges.to_beat(game, played.record)
        scene["bar"]["goal"] = to_beat or goal(played)
        if to_beat and scene["bar"]["seats"]:  # the tug of war has the goal's place
            panel["tips"] = [to_beat, *panel["tips"]]
    return scene


def question_of(state: State) -> Question | None:
    """None before there are mines to ask about."""
    if not state.layout:
        return None
    position, flags = write_position(state.view()), state.grid.members(state.flags)
    return {"position": position, "game": state.setup.game, "flags": flags, "near": state.last or 0}
