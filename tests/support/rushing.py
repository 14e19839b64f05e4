"""Puzzle rush, played by one who can see the answers."""


def answer(tab, right=True):
    answers = tab.wait().stack[-1]["coming"][0]["answers"]
    closed = [at for at, letter in enumerate(tab.board["cells"]) if letter == "."]
    return tab.move(next(at for at in closed if (at in answers) == right), "tap")


def lost_rush(tab):
    tab.do("rush").wait().do("begin_rush")
    while not tab.panel["missed"]:
        answer(tab, right=False)
    return tab
