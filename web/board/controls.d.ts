export type Gesture = "tap" | "dig" | "flag" | "chord";

/** What the touch, mouse and key listeners can ask of the page. */
export interface Controls {
  act(gesture: Gesture, square: number): void;
  /** Calls an action by its name. */
  command(name: string): void;
  /** Zooms in on a square too small to aim at, and tells whether it did. */
  zoomed(square: number): boolean;
  /** Shows a square as held down, or none. On a number, it is the squares that a chord would dig. */
  press(square: number | null, chording?: boolean): void;
  /** Whether a press begun now may count. */
  listening(): boolean;
  /** Milliseconds until a press flags, or null if it never does. */
  longPress(): number | null;
  keysFollowPointer(): boolean;
}
