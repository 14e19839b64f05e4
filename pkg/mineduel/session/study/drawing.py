"""The scene of a position to solve."""

from mineduel.bombs import area
from mineduel.errors import BadInputError
from mineduel.formats.position import read_position
from mineduel.grid import set_of
from mineduel.lessons.course import BY_GAME, FIRST, LESSONS
from mineduel.lessons.kinds import HARDEST, game_of
from mineduel.lessons.step import Step
from mineduel.messages import Message, say
from mineduel.playthrough import read_playthrough, state_before
from mineduel.referee.daily import daily_number
from mineduel.referee.rules import RULES
from mineduel.session.activity import Lesson, Study
from mineduel.session.events import Offer, call, offer
from mineduel.session.present import aiming, cells
from mineduel.session.present.scene import arm, bare, seat
from mineduel.session.request import Host, Request
from mineduel.session.screen import Mood, Scene, StudyPanel, allowed
from mineduel.session.study.series import is_seeking
from mineduel.session.study.solving import THROWABLE, marked_in
from mineduel.session.tab import Tab
from mineduel.storage import learning
from mineduel.storage.kinds import LEARNING
from mineduel.view import FOUND, View


def draw(request: Request, tab: Tab, study: Study) -> Scene:
    """The position, with the answers so far."""
    posed, source, stage, remark = study["posed"], study["source"], study["stage"], study["remark"]
    view, lesson = read_position(posed["position"]), source if source["kind"] == "lesson" else None
    step, game = _step(lesson) if lesson else None, game_of(posed["task"])
    game = next((of for of, names in BY_GAME.items() if lesson and lesson["name"] in names), game)
    rules, over = RULES[game, 1], stage in ("solved", "shown")
    letters, panel = _letters(study, view, step, rules.seeks_mines), _panel(study, step)
    panel["onward"], panel["offers"] = (
        _onward(tab, study) if over else None,
        _offers(request.host, study),
    )
    title = _headline(study, rules.seeks_mines)
    scene = bare(f"study {posed['position']}", game, view.grid, letters, title, panel)
    scene["phase"] = "wait" if stage == "asked" else "over" if over else "play"
    moves = dict.fromkeys({"move", "flag"} & {"move", *rules.moves}, stage == "open")
    scene["may"], board, bar = allowed(**moves, share=not lesson), scene["board"], scene["bar"]
    board["last"] = [remark["square"]] if remark and remark["square"] is not None else []
    board["pending"] = study["taps"] if stage == "asked" else []
    scene["chip"], bar["goal"] = _labels(request, study)
    bar["left"] = view.mines - sum(map(letters.count, "ABF"))
    if lesson and step and (lesson["name"] == FIRST or step.bombs):
        sides = (("A", say("name-you")), ("B", say("rival-beginner")))
        bar["seats"] = [seat(n, letters.count(s), view.needed, s == "A") for s, n in sides]
        mood: Mood = "beaten" if 2 * letters.count("A") > view.mines else "calm"
        bar["seats"][1]["face"] = {"level": "beginner", "mood": mood}
        if step.bombs:
            arm(bar["seats"], (int(not (study["thrown"] and study["taps"])), 0), mood == "beaten")
    if posed["task"] in THROWABLE and not over:
        aiming.show(scene, study, view)
    if over and not lesson and request.host.has_hints:
        scene["question"] = {"position": posed["position"], "game": game, "flags": [], "near": 0}
    if stage == "asked":
        scene["next"] = {"call": call("ask_coach"), "ms": 0}
    elif source["kind"] == "run" and is_seeking(source):
        scene["next"] = {"call": call("seek_puzzle"), "ms": 0}
    return scene


def _step(lesson: Lesson) -> Step:
    if lesson["step"] >= len(LESSONS.get(lesson["name"], [])):
        raise BadInputError(say("refused-bad-value", name="'lesson'"))
    return LESSONS[lesson["name"]][lesson["step"]]


def _letters(study: Study, view: View, step: Step | None, seeks_mines: bool) -> str:
    """Only a lesson has a layout, so only there does an answer open a square."""
    taps = [] if study["stage"] == "asked" else study["taps"]
    mine, found = ("A", "B") if seeks_mines else ("F", "F")
    before, source = step.letters if step else view.cells.replace(FOUND, found), study["source"]
    if source["kind"] == "mistakes" and seeks_mines:
        state = state_before(source["record"], source["moves"][source["place"]])
        before, mine = cells.letters(state), "AB"[state.turn]
    changes = dict.fromkeys(study["flags"], "F")
    if step:
        changes |= _opened(step, [tap for tap in taps if tap < step.grid.size], mine)
    elif study["posed"]["task"] == "mine":
        changes |= dict.fromkeys(taps, mine)
    changes |= dict.fromkeys(study["remark"]["supposed"] if study["remark"] else [], "M")
    return "".join(changes.get(square, letter) for square, letter in enumerate(before))


def _opened(step: Step, taps: list[int], mine: str) -> dict[int, str]:
    grid, layout, dug = step.grid, step.layout, set_of(taps)
    if step.task == "guess":
        return {}  # the best guess may be a mine, and that would teach the wrong thing
    if step.task == "chord":
        dug = grid.spread(dug) & layout.safe
    if step.task == "bomb" and taps:
        dug = area(grid, taps[0]) & step.view.closed
    numbers = grid.text(layout.numbers)
    opened = {square: numbers[square] for square in grid.members(layout.flood(dug & layout.safe))}
    return opened | dict.fromkeys(grid.members(dug & layout.mines), mine)


def _headline(study: Study, seeks_mines: bool) -> Message:
    if study["stage"] == "solved":
        return say("solved")
    if study["source"]["kind"] == "lesson" and study["posed"]["task"] == "mine":
        left = len(study["posed"]["answers"]) - len(study["taps"])
        return say("task-collect" if seeks_mines else "task-flag", mines=left)
    return say(f"task-{study['posed']['task']}")


def _labels(request: Request, study: Study) -> tuple[list[Message], Message | None]:
    """What this is, and how far along or how hard."""
    source, hard = study["source"], {"difficulty": study["posed"]["difficulty"], "most": HARDEST}
    if source["kind"] == "lesson":
        place = say("place-in-series", place=source["step"] + 1, count=len(LESSONS[source["name"]]))
        return [say(f"lesson-{source['name']}")], place
    if source["kind"] == "mistakes":
        place = say("place-in-series", place=source["place"] + 1, count=len(source["moves"]))
        return [say("your-mistakes")], place
    if source["kind"] == "run":
        rating = learning.rating(request.store.get(LEARNING))
        return [say("puzzle")], say("difficulty-rated", rating=rating, **hard)
    if source["kind"] == "daily":
        return [say("chip-daily", number=daily_number(source["day"])), say("puzzle")], say(
            "difficulty", **hard
        )
    if study["posed"]["answers"]:
        return [say("puzzle")], say("difficulty", **hard)
    return [say("chip-position")], None


def _panel(study: Study, step: Step | None) -> StudyPanel:
    stage, remark, source = study["stage"], study["remark"], study["source"]
    said, because = (remark["text"], remark["because"]) if remark else ([], [])
    prompt = say(f"about-task-{study['posed']['task']}")
    if source["kind"] == "lesson" and step:
        prompt = say(f"lesson-{source['name']}-{source['step'] + 1}", **step.facts)
        said = [say(step.then)] if step.then and stage == "solved" else said
        because = sorted({*because, *marked_in(study)}) if stage == "open" else because
    uncovers = study["posed"]["task"] == "mine" or (step and step.task != "guess")
    starred = [remark["square"]] if remark and remark["square"] is not None else []
    if stage == "shown" and study["posed"]["task"] != "bomb":
        starred = [at for at in study["posed"]["answers"] if at not in study["taps"]] or starred
    return {
        "kind": "study",
        "daily": study["source"]["kind"] == "daily",
        "prompt": prompt if stage in ("open", "asked") else None,
        "remark": [say("thinking")] if stage == "asked" else said,
        "tone": "wrong"
        if remark and remark["wrong"]
        else "right"
        if stage == "solved"
        else "plain",
        "because": because,
        "starred": starred if stage == "shown" or (stage == "solved" and not uncovers) else [],
        "onward": None,
        "offers": [],
    }


def _offers(host: Host, study: Study) -> list[Offer]:
    offers = [offer(say("show-answer"), "give_answer")] * (
        study["stage"] == "open" and host.has_hints
    )
    if study["source"]["kind"] == "given":
        offers += [offer(say("edit"), "edit")] * (host.has_controls and not study["pinned"])
        offers += [offer(say("play-board"), "play_board")] * bool(study["source"]["board"])
    return offers


def _onward(tab: Tab, study: Study) -> Offer | None:
    source, below = study["source"], tab["stack"][-2]
    if source["kind"] == "given":
        return offer(say("retry-all"), "pose_again") if study["pinned"] else None
    if source["kind"] == "daily":
        return offer(say("next"), "daily_place", day=source["day"])
    if source["kind"] == "run":
        return offer(say("next-puzzle"), "puzzles", kind=source["only"])
    if source["kind"] == "mistakes":
        record, moves, place = source["record"], source["moves"], source["place"] + 1
        if place < len(moves):
            return offer(say("next"), "retry_mistake", record=record, moves=moves, place=place)
        return offer(say("back-to-review"), "leave")
    name, step = source["name"], source["step"] + 1
    if step < len(LESSONS[name]):
        return offer(say("next"), "lesson", name=name, step=step)
    waiting = read_playthrough(below["game"]["record"]) if below["kind"] == "play" else None
    if name == FIRST and waiting and waiting.rules.seeks_mines and not waiting.state.over:
        return offer(say("play-for-real"), "leave")
    if following := [*LESSONS][[*LESSONS].index(name) + 1 :]:
        return offer(say("next-lesson"), "lesson", name=following[0], step=0)
    return offer(say("puzzles-mixed"), "puzzles", kind=None)
