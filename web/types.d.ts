// The shapes that pass between the page and pkg/mineduel/api.

interface Choice {
  game: "duel" | "classic";
  players: number;
  field: string;
  level: string | null;
}

/** The part of a screen that changes from move to move. */
interface Position {
  /** A letter a square; see `LOOKS` in squares.js. */
  cells: string;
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
  /** The page that saved it last. */
  holder?: string;
}

interface Standing {
  best: number | null;
  newBest?: boolean;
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
}

/** What the touch, mouse and key listeners can ask of the game. */
interface Controls {
  act(action: Action, square: number): void;
  /** Shows a square as held down, or none. */
  press(square: number | null): void;
  /** Whether a press begun now may count. */
  listening(): boolean;
  /** Whether this game has flags. */
  flags(): boolean;
}
