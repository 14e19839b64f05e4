"""Writing another program's clicks down as our moves, one for one."""

from mineduel import referee
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.fields import Field
from mineduel.formats.record import (
    IMPORTED,
    KNOWN,
    MAX_LENGTH,
    MAX_WAIT,
    SOLVED,
    UNPLACED,
    Record,
    write_record,
)
from mineduel.formats.replays.buttons import Click, clicks_of
from mineduel.formats.replays.original import Original
from mineduel.formats.replays.recording import Recording
from mineduel.grid import Square, Squares, agreeing, only
from mineduel.messages import say
from mineduel.moves import Move
from mineduel.referee import Setup, State
from mineduel.referee.layout import layout_of
from mineduel.referee.measures import bbbv

_MOST_CLICKS = MAX_LENGTH // 5
"""About what a record has room for. A file with more is refused before it is played."""
_EVENTS_A_CLICK = 4


def record_of(recording: Recording) -> Record:
    """The game, as practice on an imported field."""
    too_long = BadInputError(say("refused-too-many-moves"))
    if len(recording.events) > _MOST_CLICKS * _EVENTS_A_CLICK:
        raise too_long
    if len(clicks := clicks_of(recording.events)) > _MOST_CLICKS:
        raise too_long
    transcript = _Transcript(recording, clicks)
    if recording.won and not transcript.theirs.cleared:
        # An EVF made from another format may have question marks, and no sure way to say so.
        transcript = _Transcript(recording._replace(queries=not recording.queries), clicks)
        if not transcript.theirs.cleared:
            raise BadInputError(say("refused-replay-rules"))
    record = transcript.record(recording.ms)
    if len(write_record(record, any_case=True)) > MAX_LENGTH:
        raise too_long
    return record


class _Transcript:
    """Plays each click in both games. Until `record`, a move's `wait` is its time in the file."""

    def __init__(self, recording: Recording, clicks: list[Click]) -> None:
        grid, mines = recording.grid, recording.mines
        field = Field(grid.cols, grid.rows, mines.bit_count())
        self.state = referee.begin(Setup("classic", 1, field, mines=mines))
        self.theirs = theirs = Original(layout_of(grid, mines), recording.queries)
        self.moves: list[Move] = []
        self.unplaced = 0
        self.put_off: Move | None = None
        """It would have cleared our field while a wrong flag still held up a flood on theirs."""
        for click in clicks:
            self._follow(click)
            if self.state.over:
                break
            if not (self.state.started or theirs.flags):  # the game has yet to begin
                self.moves, self.unplaced = [], 0

    def record(self, ms: int | None) -> Record:
        """The moves with their waits. If the file states the time, they add up to that."""
        moves, clock = [move._replace(wait=0) for move in self.moves], 0
        first = next((n for n, move in enumerate(moves) if move.kind == "dig"), len(moves))
        for index in range(first + 1, len(moves)):
            now = self.moves[index].wait - self.moves[first].wait
            if ms is not None:
                now = ms if index == len(moves) - 1 else min(now, ms)
            wait = min(max(now - clock, 0), MAX_WAIT)
            moves[index], clock = moves[index]._replace(wait=wait), clock + wait
        marks, layout = [f"{UNPLACED}{self.unplaced}"] if self.unplaced else [], self.theirs.layout
        # An opening is not cleared while a flag keeps one of its blanks closed.
        solved = bbbv(layout) - bbbv(layout, ~self.theirs.opened)
        if solved != bbbv(layout, self.state.opened):
            marks.append(f"{SOLVED}{solved}")
        return Record(self.state.setup, moves=tuple(moves)).marked(IMPORTED, KNOWN, *marks)

    def _follow(self, click: Click) -> None:
        kind, square, ms, begins_chord = click
        if begins_chord and not self.theirs.is_closed(square):
            return
        if square is None or not self.theirs.click(kind, square):
            self._waste(square, ms)
        elif self.theirs.hit or self.theirs.cleared:
            self._end(Move(kind, square, ms))
        elif (after := self._after(move := Move(kind, square, ms))) and not after.over:
            self._make(move, after)
        else:
            self.put_off = move if after else self.put_off
            self._waste(square, ms)

    def _end(self, move: Move) -> None:
        """End our game as theirs did, with the same move wherever that does it."""
        ending = "blast" if self.theirs.hit else "cleared"
        for each in (move, (self.put_off or move)._replace(wait=move.wait)):
            if (after := self._after(each)) and after.ended == ending:
                self._make(each, after)
                return
        layout = self.theirs.layout
        while not self.state.over:
            left = self.theirs.hit or layout.safe & ~self.state.opened
            dig = Move("dig", _lowest(left & layout.blanks or left), move.wait)
            self._make(dig, referee.play(self.state, dig))

    def _waste(self, square: Square | None, ms: int) -> None:
        """Our only move that does nothing is a chord, so one stands in, as near as it can."""
        state, grid = self.state, self.state.grid
        matched = agreeing(grid.tally(state.flags), self.theirs.layout.numbers, state.opened)
        idle = state.opened & ~(matched & grid.spread(grid.all & ~(state.opened | state.flags)))
        if not idle:
            self.unplaced += 1
            return
        last = only(self.moves[-1].square)
        at = last if square is None else only(square)
        near = idle & at or idle & grid.spread(at) or idle & grid.spread(last) or idle
        self.moves.append(Move("chord", _lowest(near), ms))

    def _after(self, move: Move) -> State | None:
        """None if our wider flood has left nothing there to do."""
        try:
            return referee.play(self.state, move)
        except IllegalMoveError:
            return None

    def _make(self, move: Move, after: State) -> None:
        self.moves.append(move)
        self.state = after


def _lowest(squares: Squares) -> Square:
    return (squares & -squares).bit_length() // 4
