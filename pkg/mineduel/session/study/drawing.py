"""The screen for a position to solve."""

from mineduel.errors import BadInputError
from mineduel.formats.position import read_position
from mineduel.grid import only, set_of
from mineduel.lessons.course import BY_GAME, FIRST, LESSONS
from mineduel.lessons.kinds import HARDEST, KINDS, game_of
from mineduel.lessons.step import Step
from mineduel.messages import Message, say
from mineduel.profile import learning
from mineduel.session.context import Session
from mineduel.session.events import Call, Offer, call
from mineduel.session.screen import Action, Editor, Screen, Seat, TaskCard
from mineduel.session.study.editing import BRUSHES
from mineduel.session.study.model import Lesson, Study
from mineduel.session.study.series import is_seeking
from mineduel.view import FOUND, View


def study_screen(session: Session, study: Study, base: Screen) -> Screen:
    """`base` is the waiting game's."""
    posed, lesson, stage = study["posed"], study["lesson"], study["stage"]
    view, remark = read_position(posed["position"]), study["remark"]
    step = _step(lesson) if lesson else None
    is_duel = lesson["name"] in BY_GAME["duel"] if lesson else game_of(posed["task"]) == "duel"
    letters, over = _letters(study, view, step, is_duel), stage in ("solved", "shown")
    may: dict[Action, bool] = {
        "move": stage in ("open", "editing"),
        "flag": stage == "open" and not is_duel,
        "share": not lesson and stage != "editing",
        "leave": session.has_controls,
    }
    screen: Screen = {
        **base,
        "id": "editor" if stage == "editing" else f"study {posed['position']}",
        "mode": "study",
        "phase": "wait" if stage == "asked" else "over" if over else "play",
        "may": [action for action, allowed in may.items() if allowed],
        "chip": _chip(study),
        "cols": view.grid.cols,
        "rows": view.grid.rows,
        "cells": letters,
        "satisfied": "",
        "last": [remark["square"]] if remark and remark["square"] is not None else [],
        "pending": study["taps"] if stage == "asked" else [],
        "side": None,
        "headline": _headline(study, is_duel),
        "goal": _goal(session, study),
        "seats": _seats(letters, view) if lesson and lesson["name"] == FIRST else [],
        "left": view.mines - sum(map(letters.count, "ABF")),
        "clock": {"ms": 0, "running": False, "shown": False},
        "task": _card(session, study, view, step),
    }
    if over and not lesson and session.parameter("hints") != "off":
        game = game_of(posed["task"])
        screen["question"] = {"position": posed["position"], "game": game, "flags": [], "near": 0}
    return screen


def next_call(study: Study) -> Call | None:
    """What the engine does meanwhile."""
    if study["stage"] == "asked":
        return call("ask_coach")
    return call("seek_puzzle") if study["run"] and is_seeking(study["run"]) else None


def _step(lesson: Lesson) -> Step:
    if lesson["step"] >= len(LESSONS.get(lesson["name"], [])):
        raise BadInputError(say("refused-bad-value", name="'lesson'"))
    return LESSONS[lesson["name"]][lesson["step"]]


def _letters(study: Study, view: View, step: Step | None, is_duel: bool) -> str:
    """Only a lesson has a layout, so only there does an answer open a square."""
    taps = [] if study["stage"] == "asked" else study["taps"]
    mine, task = "A" if is_duel else "F", study["posed"]["task"]
    changes = dict.fromkeys(study["flags"], "F")
    if step:
        changes |= _opened(step, [tap for tap in taps if tap < step.grid.size], mine)
    elif task == "mine":
        changes |= dict.fromkeys(taps, mine)
    changes |= dict.fromkeys(study["remark"]["supposed"] if study["remark"] else [], "M")
    before = step.letters if step else view.cells.replace(FOUND, "B" if is_duel else "F")
    return "".join(changes.get(square, letter) for square, letter in enumerate(before))


def _opened(step: Step, taps: list[int], mine: str) -> dict[int, str]:
    grid, layout, dug = step.grid, step.layout, set_of(taps)
    if step.task == "guess":
        return {}  # the best guess may be a mine, and that would teach the wrong thing
    if step.task == "chord":
        dug = grid.spread(dug) & layout.safe
    numbers = grid.text(layout.numbers)
    opened = {square: numbers[square] for square in grid.members(layout.flood(dug & layout.safe))}
    return opened | {square: mine for square in taps if only(square) & layout.mines}


def _headline(study: Study, is_duel: bool) -> Message:
    if study["stage"] == "editing":
        return say("set-a-puzzle")
    if study["stage"] == "solved":
        return say("solved")
    task, lesson = study["posed"]["task"], study["lesson"]
    if lesson and task == "mine":
        left = len(study["posed"]["answers"]) - len(study["taps"])
        return say("task-collect" if is_duel else "task-flag", mines=left)
    return say(f"task-{task}")


def _chip(study: Study) -> list[Message]:
    if lesson := study["lesson"]:
        return [say(f"lesson-{lesson['name']}")]
    if study["mistakes"]:
        return [say("your-mistakes")]
    return [say("puzzle") if study["posed"]["answers"] else say("chip-position")]


def _goal(session: Session, study: Study) -> Message | None:
    difficulty = study["posed"]["difficulty"]
    if lesson := study["lesson"]:
        return say("place-in-series", place=lesson["step"] + 1, count=len(LESSONS[lesson["name"]]))
    if mistakes := study["mistakes"]:
        return say("place-in-series", place=mistakes["place"] + 1, count=len(mistakes["moves"]))
    if study["run"]:
        rating = learning.rating(session.learning)
        return say("difficulty-rated", difficulty=difficulty, most=HARDEST, rating=rating)
    return say("difficulty", difficulty=difficulty, most=HARDEST) if difficulty else None


def _seats(letters: str, view: View) -> list[Seat]:
    needed = view.mines // 2 + 1
    return [
        {
            "name": name,
            "score": letters.count(letter),
            "needed": needed,
            "raised": letter == "A",
            "note": say("to-win", mines=needed),
            "absent": False,
        }
        for letter, name in (("A", say("name-you")), ("B", say("name-computer")))
    ]


def _card(session: Session, study: Study, view: View, step: Step | None) -> TaskCard:
    stage, remark, lesson = study["stage"], study["remark"], study["lesson"]
    over = stage in ("solved", "shown")
    said, because = (remark["text"], remark["because"]) if remark else ([], [])
    prompt = say(f"about-task-{study['posed']['task']}") if not lesson else None
    if lesson and step:
        prompt = say(f"lesson-{lesson['name']}-{lesson['step'] + 1}")
        said = [say(step.then)] if step.then and stage == "solved" else said
        because = because if remark else [step.grid.square(*place) for place in step.marked]
    uncovers = study["posed"]["task"] == "mine" or (step and step.task != "guess")
    star = remark["square"] if remark and (stage == "shown" or (over and not uncovers)) else None
    return {
        "prompt": prompt if stage in ("open", "asked") else None,
        "remark": [say("thinking")] if stage == "asked" else said,
        "tone": "wrong" if study["wrong"] else "right" if stage == "solved" else "plain",
        "because": because,
        "starred": [] if star is None else [star],
        "onward": _onward(session, study) if over else None,
        "offers": _offers(session, study),
        "editor": _editor(study, view) if stage == "editing" else None,
    }


def _offer(label: str, op: str, **args: object) -> Offer:
    return {"label": say(label), "call": call(op, **args)}


def _offers(session: Session, study: Study) -> list[Offer]:
    if study["stage"] == "editing":
        return [_offer("try-puzzle", "finish_editing")]
    offers = []
    if study["stage"] == "open" and session.parameter("hints") != "off":
        offers.append(_offer("show-answer", "give_answer"))
    if session.has_controls and not (study["lesson"] or study["run"] or study["mistakes"]):
        offers.append(_offer("edit", "edit", afresh=False))
    return offers + [_offer("play-board", "play_board")] * bool(study["board"])


def _onward(session: Session, study: Study) -> Offer | None:
    if run := study["run"]:
        return _offer("next-puzzle", "puzzles", kind=run["kind"])
    if mistakes := study["mistakes"]:
        record, moves, place = mistakes["record"], mistakes["moves"], mistakes["place"] + 1
        if place < len(moves):
            return _offer("next", "retry_mistake", record=record, moves=moves, place=place)
        return _offer("back-to-game", "leave")
    if not (lesson := study["lesson"]):
        return None
    name, step = lesson["name"], lesson["step"] + 1
    if step < len(LESSONS[name]):
        return _offer("next", "lesson", name=name, step=step)
    if name == FIRST and session.played.record.setup.game == "duel" and not session.game["outcome"]:
        return _offer("play-for-real", "leave")
    following = [*LESSONS][[*LESSONS].index(name) + 1 :]
    if following:
        return _offer("next-lesson", "lesson", name=following[0], step=0)
    return _offer("puzzles-mixed", "puzzles", kind=None)


def _editor(study: Study, view: View) -> Editor:
    return {
        "brush": study["brush"],
        "brushes": BRUSHES,
        "mines": view.mines,
        "kind": next((kind for kind in KINDS if kind == study["posed"]["task"]), KINDS[0]),
        "kinds": [
            {"value": kind, "label": say(f"puzzles-{kind}"), "about": None} for kind in KINDS
        ],
    }
