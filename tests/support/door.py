"""Calls `api.handle` as the page does."""

import json

from mineduel.api import handle

SEED = "5eed" * 8


def ask(op, **details):
    return json.loads(handle(json.dumps({"op": op} | details)))


def dealt(game="classic", players=1, field="easy", level=None, boards=None, **details):
    choice = {"game": game, "players": players, "field": field, "level": level, "boards": boards}
    return ask("deal", choice=choice, **{"seed": SEED} | details)
