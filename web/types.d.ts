// The shapes that pass between the page and pkg/mineduel/api.

interface Choice {
  game: "duel" | "classic";
  players: number;
  field: string;
  level: string | null;
  boards: string | null;
}

/** The part of a screen that changes from move to move. */
interface Position {
  /** A letter a square; see `LOOKS` in squares.js. */
  cells: string;
  /** A digit a square: 1 for a number that has all its mines marked. */
  finished?: string;
  turn: number;
  scores: number[];
  left: number;
  last: number | null;
  winner: number | null;
  elapsed: number;
}

type Stage = "fresh" | "moved" | "over";

interface GameScreen extends Position {
  /** Empty until the engine has dealt. */
  record: string;
  choice: Choice;
  cols: number;
  rows: number;
  needed: number;
  moves: number;
  assisted?: boolean;
  /** The field was played before, or came from elsewhere. */
  known?: boolean;
  /** No help may be had. */
  unaided?: boolean;
  /** The last move placed or removed a flag. */
  flagged?: boolean;
  measures?: Measures | null;
  /** Shown in place of whose turn it is. */
  caption?: string;
  stage: Stage;
  underWay: boolean;
  computerToMove: boolean;
}

/** A game as it is stored. */
interface Slot {
  id: string;
  screen: GameScreen;
  /** The clock, which may be past the last move. */
  elapsed: number;
  /** The stage that the profile has taken in. */
  settled: Stage;
  savedAt: number;
  /** The game that this one replaced, which can be brought back. */
  previous: string | null;
  /** Replaced by a newer game, so never resumed unasked. */
  shelved?: boolean;
  paused?: boolean;
  /** The page that saved it last. */
  holder?: string;
}

interface Standing {
  best: number | null;
  newBest?: boolean;
  daily?: { streak: number; text: string } | null;
}

interface Measures {
  bbbv: number;
  solved: number;
  rate: number | null;
  clicks: number;
  efficiency: number;
}

interface Tally {
  name: string;
  games: number;
  wins: number;
  losses: number;
  rate: number | null;
  streak: number;
  longest: number;
  fastest: number[];
  times: number[];
}

interface Hint {
  square: number;
  because: number[];
  nudge: string;
  text: string;
}

interface Overlay {
  percents: (number | null)[];
  exact: boolean;
}

/** A reviewed game before one of its moves, or at its end. */
interface Moment {
  position: Position;
  over: boolean;
  next: number | null;
  overlay: Overlay | null;
}

/** A reviewed move. */
interface Step {
  side: number;
  grade: string;
  label: string;
  text: string;
  sequel: string;
  better: number | null;
  mistake: boolean;
  hit: boolean;
  chance: number;
  loss: number;
  outlook: number | null;
}

/** A position from another program. */
interface Study extends Pick<GameScreen, "cols" | "rows" | "cells" | "left"> {
  overlay: Overlay;
  hint: Hint | null;
}

type Action = "tap" | "dig" | "flag" | "chord";

interface Settings {
  choice: Choice | null;
  /** The last field of each mode, by `game-players`. */
  fields: Record<string, string>;
  level: string;
  names: string[];
  theme: string;
  pace: number;
  flagging: boolean;
  toldOffline: boolean;
  boards: string;
  /** The last custom field. */
  custom: string;
  /** Milliseconds until a long press flags. */
  hold: number;
  vibrate: boolean;
  dim: boolean;
  pointerKeys: boolean;
  helpForTwo: boolean;
}

/** What the touch, mouse and key listeners can ask of the game. */
interface Controls {
  act(action: Action, square: number): void;
  /** Zooms in on a square too small to aim at, and tells whether it did. */
  zoomed(square: number): boolean;
  /** Shows a square as held down, or none. On a number, it is the squares that a chord would dig. */
  press(square: number | null, chording?: boolean): void;
  /** Whether a press begun now may count. */
  listening(): boolean;
  /** Whether this game has flags. */
  flags(): boolean;
}
