"""Seeded play of everything that the page can ask of the engine, through any door to it."""

import json
from pathlib import Path

from mineduel.bots import LEVELS
from mineduel.errors import MineDuelError
from mineduel.lessons.kinds import KINDS
from mineduel.rng import Rng
from support import far
from support.device import Device
from support.racers import raced
from support.replays import WON, avf, evf, rmv
from support.rushing import answer, lost_rush

OLD_EXPORT = Path(__file__).parents[1] / "fixtures/data-1-full.json"
FILES = [avf(WON._replace(name=b"Zo\xeb")), evf(WON), rmv(WON)]
FILES += [
    "4x3:0,2,u401",
    "7x5:2,0,mc6ecbab1a",
    "4x3x2\r\nFHHH\r\n112H\r\n001H",
    "4x2 2 0:0 ..../1221",
]
FILES += [bytes.fromhex("0403000201000302"), "4x3:0,2,u401".encode("utf-16")]
FILES += ["*..\n...\n..*", "🟩🟩💣\n🟩🟩🟩", "_ _ _\n1 2 1"]
FILES += [b"\x89PNG\xff", "é😀"]
NAME = "Zoë عبد 🧑‍🚀"

# numpy imports some of its parts only when a function first needs them.
NUMPY_EXERCISE = """
import numpy as np
a = np.frombuffer(bytes([5, 3, 3, 250]), np.uint8)
bits = np.unpackbits(a).reshape(4, 8)
try:
    a + bits
except ValueError as error:
    refusal = str(error)[:8]
results = [
    np.packbits(bits), np.bitwise_count(a), np.bincount(a[:3]), np.argsort(a, kind="stable"),
    np.unique(a), a.cumsum(dtype=np.int64), (bits.astype(np.float32) @ np.ones(8, np.float32)),
    np.where(a > 4, a, 0).take([0, 1]), np.concatenate([np.stack([a, a]).max(0), a[:1]]),
    np.array([np.median(a), a.mean()]), np.searchsorted(np.sort(a), [4]),
]
repr([refusal, repr(a), *(result.tolist() for result in results)])
"""


def play_every_mode(door, seed):
    """`door` answers a request's text as `api.respond` does."""
    device, rng = Device(seed=seed, door=door), Rng(seed)

    def advise(op, **args):
        return door(json.dumps({"op": op, "args": args}))["answer"]

    tab = device.open().configure(ownName=NAME)
    for level in LEVELS:
        _play(tab.choose(game="duel", players=1, field="small", level=level), rng, advise)
    _review(tab, advise)
    _review(_play(tab.choose(bombs="on"), rng, advise), advise)
    for field, players in (("30x16/99", 1), ("medium", 2), ("easy", 1)):
        _play(tab.choose(game="classic", players=players, field=field), rng, advise)
    _review(tab, advise)
    _hurry(tab, advise)
    _play(tab.choose(boards="no-guess"), rng, advise)
    for game in ("duel", "classic"):
        for share in _play(tab.do("daily", game=game), rng, advise).ask("share")[1:]:
            device.open().do("follow", link=share["link"]).close()
    _learn(tab, advise)
    _keep_data(tab)
    host, guest = (
        far.Side(2 * seed + n, NAME, Device(seed=n, door=door), field="small") for n in (0, 1)
    )
    guest.join(host.invite())
    far.exchange(host, guest)
    far.play(host, guest)
    assert host.played.state.over
    host.do("rematch").tab.ask("friends")
    guest.do("walk_away").wait(5000)


def _play(tab, rng, advise):
    """Mostly well, with help now and then, and a blind move to end a long game."""
    for move in range(999):
        if (state := tab.wait().state).over:
            break
        question = tab.screen["question"]
        if "bomb" in tab.screen["may"] and move > 12:
            aim = rng.choice(state.view().closed_squares())
            tab.do("bomb").do("cover", square=aim).move(aim).move(aim)
        elif question and not move % 6:
            advise("chances", question=question)
            tab.take_help().move(advise("hint", question=question)["square"])
        elif move < 20 and rng.below(4):
            tab.dig(mine=state.setup.game == "duel")
        else:
            tab.move(rng.choice(state.view().closed_squares()))
    return tab


def _review(tab, advise):
    stepper = tab.do("review").do("step", index=1, playing=False).panel
    game, marks = stepper["game"], [None] * stepper["moves"]
    while None in marks:
        done = "".join("1" if mark else "0" for mark in marks)
        for graded in advise("grade", game=game, shown=None, done=done):
            marks[graded["index"]] = graded["marks"]
    advise("sum_up", game=game, marks=marks)
    tab.do("retry_mistake", place=0, record=game["record"], moves=[1]).do("give_answer").wait()
    tab.do("leave").do("retry").do("leave").do("leave")


def _hurry(tab, advise):
    report = advise("speed", record=raced(1, "flagging", "medium").text())
    advise("speed_trends", records=tab.ask("last_races"))
    tab.obey(report["drill"]["call"]).do("begin_drill").wait()
    while coming := tab.stack[-1]["coming"]:
        tab.move(coming[0]["answers"][0], "tap")
    tab.obey(report["race"]["call"]).begin().choose(field="easy").configure(ghost="best")


def _learn(tab, advise):
    tab.ask("syllabus")
    tab.do("lesson", name="first", step=0).move(18, "tap").move(12, "tap")
    for kind in KINDS:
        tab.do("puzzles", kind=kind).move(tab.board["cells"].index("."), "tap")
        if tab.screen["phase"] == "play":
            tab.do("give_answer")
        advise("chances", question=tab.screen["question"])
    lost_rush(tab).do("look_again", place=0).do("leave").do("rush").do("begin_rush")
    today = answer(tab).do("to_game").ask("daily_place", day=None)["today"]
    tab.do("daily_puzzle", day=today).do("give_answer").do("to_game")
    tab.do("past_daily", game="duel", day=today - 40).ask("daily_place", day=today - 40)
    tab.do("set_puzzle").do("set_up", cols=9, rows=9, mines=17, kind="guess").do("leave")


def _keep_data(tab):
    for file in FILES:
        try:
            tab.open_board(file)
        except MineDuelError:
            assert file in FILES[-4:]
    tab.import_data(OLD_EXPORT.read_bytes()).import_data(tab.device.export())
    for name in ("data-2-full.json", "data-2-series.json"):
        tab.import_data(OLD_EXPORT.with_name(name).read_bytes())
    tab.past_games()
    tab.do("statistics").do("clear_statistics")
