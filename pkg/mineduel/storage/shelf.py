"""The stored games. Each that was begun stays here until it has been counted."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from mineduel.errors import BadInputError
from mineduel.formats.record import Record, read_record
from mineduel.playthrough import played_through, read_playthrough
from mineduel.rng import Rng
from mineduel.schema import fits, parsed
from mineduel.storage import counting, results
from mineduel.storage.games import Origin, SavedGame, new_game
from mineduel.storage.kinds import CLOCK, GAME, LISTED, PAST, PROFILE, RECENT, VALUES, Listed
from mineduel.storage.profile import ID_LENGTH
from mineduel.storage.store import Kind, Store, UnsentError, version_of

MOST_UNFINISHED = 50
MOST_FINISHED = 500
_USUAL_SIZE = 4000
"""Characters. A longer game takes the room of several."""
_SLACK = 1.05
"""Past games go a few at a time, since finding the oldest means reading them all."""
_ID_STREAM = 0x1D


class Shelf:
    """For the length of one request."""

    def __init__(self, store: Store, now: int, seed: int, held: list[str]) -> None:
        self.store, self.now = store, now
        self._held, self._ids = set(held), Rng(seed, _ID_STREAM)

    @property
    def held(self) -> set[str]:
        """The games and matches that other pages have."""
        if not self.store.surveyed:
            raise UnsentError
        return self._held

    def fresh_id(self) -> str:
        """A name for a game or a device."""
        return f"{self._ids.word():016x}"[:ID_LENGTH]

    def fresh(self, record: Record, origin: Origin) -> SavedGame:
        """A game that is not stored yet."""
        return new_game(self.fresh_id(), played_through(record), origin, self.now)

    def load(self, game_id: str) -> SavedGame | None:
        """A stored game, with the clock that its page left."""
        return self._read(PAST, game_id) or self._read(GAME, game_id)

    def playable(self, game_id: str) -> SavedGame | None:
        """The same, once its moves have been found sound."""
        if game := self.load(game_id):
            with self.readable(game):
                return {**game, "outcome": read_playthrough(game["record"]).outcome}
        return None

    def save(self, game: SavedGame) -> None:
        """Store a game."""
        is_past = game["outcome"] and self.store.text(PAST.key + game["id"])
        self.store.write(PAST if is_past else GAME, game, game["id"])

    def remove(self, game_id: str) -> None:
        """Forget a game."""
        for start in (GAME.key, PAST.key, CLOCK):
            self.store.remove(start + game_id)

    def count(self, game: SavedGame) -> None:
        """Add it to the statistics, unless it is in them."""
        counting.count(self.store, game, self.fresh_id())

    def has_ended(self, game_id: str) -> bool:
        """Whether the game is known to have been finished or dropped."""
        return results.has_ended(self.store.get(PROFILE), game_id)

    def unfinished(self) -> list[tuple[SavedGame, Record]]:
        """Those that can be played on, latest first."""
        found = []
        for game in self._all(GAME):
            if not game["outcome"] and not self.has_ended(game["id"]):
                with self.readable(game):
                    found.append((game, read_record(game["record"])))
        return found

    def past(self) -> list[SavedGame]:
        """Those that are finished and put away, latest first."""
        return [game for game in self._all(PAST) if game["outcome"]]

    def matches(self) -> dict[str, Listed]:
        """The stored duels at a distance, latest first."""
        found = ((name, self.store.read(LISTED, name)) for name in self.store.names(LISTED.key))
        sound = [(name, listed) for name, listed in found if listed]
        return dict(sorted(sound, key=lambda pair: -pair[1]["changed"]))

    @contextmanager
    def readable(self, game: SavedGame) -> Iterator[None]:
        """Leave the block, and give the game up, if its record cannot be read."""
        try:
            yield
        except BadInputError as error:
            kind = PAST if self.store.text(PAST.key + game["id"]) else GAME
            self.store.give_up(kind.key + game["id"], error)

    def upgrade(self) -> None:
        """Store older data in today's shape, but for the games that an older tab is playing."""
        store = self.store
        for one in VALUES:
            if version_of(store.text(one.key)) < one.version and (value := store.read(one)):
                store.write(one, value)
        for kind in (GAME, GAME._replace(key=RECENT)):
            for name in store.names(kind.key):
                text = store.text(kind.key + name)
                if version_of(text) >= kind.version or (name in self.held and kind is GAME):
                    continue
                if _is_undealt(text):
                    store.remove(kind.key + name)
                elif game := store.read(kind, name):
                    twin = self.load(name) if kind is not GAME else None
                    store.remove(kind.key + name)
                    with self.readable(game):
                        if is_worth_keeping(game):
                            self.save(twin if twin and twin["outcome"] else game)

    def put_away(self, in_use: set[str | None]) -> None:
        """Count what a closed page or a failed write left uncounted, and file what is finished."""
        store, in_use = self.store, in_use | self.held
        past, horizon = store.sizes(PAST.key), results.horizon(store.get(PROFILE))
        for game in self._all(GAME)[::-1]:
            name = game["id"]
            with self.readable(game):
                if game["outcome"] and name not in past:
                    if game["tallied"] != "result" and game["savedAt"] > horizon:
                        self.count(game)
                    store.write(PAST, game, name)
                if game["outcome"] or name in past or (self.has_ended(name) and name not in in_use):
                    store.remove(GAME.key + name)
                elif game["origin"] == "daily":
                    counting.note_attempt(store, game)
        for name in store.sizes(CLOCK).keys() - store.sizes(GAME.key).keys() - in_use:
            store.remove(CLOCK + name)

    def surplus(self, in_use: set[str | None], today: int) -> list[SavedGame]:
        """What is past the limits: the oldest finished games, and the least played of the rest."""
        in_use, begun = in_use | self.held, self.unfinished()
        spare = [(g, r) for g, r in begun if g["id"] not in in_use and r.day != today]
        spare.sort(key=lambda pair: (len(pair[1].moves), pair[0]["savedAt"]))
        going = [game for game, _ in spare[: max(len(begun) - MOST_UNFINISHED, 0)]]
        room = {name: max(n / _USUAL_SIZE, 1) for name, n in self.store.sizes(PAST.key).items()}
        if sum(room.values()) > MOST_FINISHED * _SLACK:
            past = self.past()
            taken = accumulate(room[game["id"]] for game in past)
            going += [game for game, used in zip(past, taken, strict=True) if used > MOST_FINISHED]
        return going

    def tidy(self, in_use: set[str | None], today: int) -> None:
        """Put games away, and keep within the limits. One that is dropped unfinished counts."""
        self.put_away(in_use)
        for game in self.surplus(in_use, today):
            with self.readable(game):
                if not game["outcome"]:
                    self.count(game)
                self.remove(game["id"])

    def _read(self, kind: Kind[SavedGame], game_id: str) -> SavedGame | None:
        if not (game := self.store.read(kind, game_id)):
            return None
        wanted = not game["outcome"] and self.store.has(CLOCK + game_id)
        left = parsed(self.store.text(CLOCK + game_id)) if wanted else None
        clock = left["ms"] if isinstance(left, dict) and fits(int, left.get("ms")) else 0
        return {**game, "id": game_id, "clock": max(game["clock"], clock)}

    def _all(self, kind: Kind[SavedGame]) -> list[SavedGame]:
        found = (self._read(kind, name) for name in self.store.names(kind.key))
        return sorted(filter(None, found), key=lambda game: (-game["savedAt"], game["id"]))


def is_worth_keeping(game: SavedGame) -> bool:
    """Whether a person has played in it, or was given its field."""
    played = read_playthrough(game["record"])
    return played.under_way or played.state.over or game["origin"] in ("challenge", "board")


def _is_undealt(text: str) -> bool:
    """Version 1 stored a game even before the engine had dealt it."""
    value = parsed(text)
    screen = value.get("screen") if isinstance(value, dict) else None
    return isinstance(screen, dict) and screen.get("record") == ""
