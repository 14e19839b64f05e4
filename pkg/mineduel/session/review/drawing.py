"""The scene of a review."""

from mineduel.messages import say
from mineduel.playthrough import Playthrough, read_playthrough, state_before
from mineduel.session.activity import Review
from mineduel.session.events import call
from mineduel.session.present.commentary import place
from mineduel.session.present.headlines import caveat, headline
from mineduel.session.present.scene import question_of, still
from mineduel.session.present.seats import friend_named, sitters
from mineduel.session.review.stepping import index_shown
from mineduel.session.review.summary import first_summary
from mineduel.session.screen import ReviewPanel, Scene

_SHORTEST_TURN_MS, _LONGEST_WAIT_MS = 400, 10_000
"""The computer's moves are recorded as it thinks of them, before its pause."""


def draw(review: Review) -> Scene:
    """The field as it stood, with the move that came next."""
    game, index = review["game"], index_shown(review)
    record, end, _ = whole = read_playthrough(game["record"])
    state, seated, rules = state_before(game["record"], index), sitters(game, record), whole.rules
    played, coming = (
        Playthrough(record, state, whole.effects[:index]),
        record.moves[index : index + 1],
    )
    said = [headline(game, played)]
    for move in coming:
        message, name = "review-move" if rules.raced else "review-move-by", seated[state.turn].name
        said = [say(message, move=index + 1, moves=len(record.moves), name=name)]
        said.append(say("review-place", **place(state.grid, move.square)))
    panel: ReviewPanel = {
        "kind": "review",
        "game": {"record": game["record"], "people": [n for n, s in enumerate(seated) if s.here]},
        "index": index,
        "summary": first_summary(game["record"]) if review["index"] is None else None,
        "moves": len(record.moves),
        "playing": review["playing"],
        "place": said,
        "retry": say("retry-all" if state.over else "retry-here"),
        "names": [sitter.name for sitter in seated] if rules.sides > 1 else [],
        "graphed": rules.seeks_mines,
        "timed": rules.raced and end.elapsed > 0,
        "final": None if end.winner is None else 1 - end.winner,
    }
    scene = still({**game, "queries": []}, played, panel)
    scene["id"], scene["may"], scene["bar"]["headline"] = f"review {game['id']}", ["share"], said[0]
    scene["question"] = None if state.over else question_of(state)
    if not (record.imported and game["origin"] == "replay"):  # a file's game was not played here
        scene["bar"]["goal"] = next(iter(caveat(record.standing)), None)
    if rules.sides == 1 and game["origin"] == "replay" and any(game["names"][:1]):
        scene["chip"].insert(0, friend_named(game["names"][0]))
    for move in coming:
        scene["board"]["last"] = [move.square]
        scene["board"]["area"] = [*whole.effects[index].blasted]
        wait = min(max(move.wait, 0 if rules.raced else _SHORTEST_TURN_MS), _LONGEST_WAIT_MS)
        if review["playing"]:
            scene["next"] = {"call": call("step", index=index + 1, playing=True), "ms": wait}
    return scene
