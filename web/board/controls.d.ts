export type Gesture = "tap" | "dig" | "flag" | "chord";

/** What the touch, mouse and key listeners can ask of the page. */
export interface Controls {
  act(gesture: Gesture, square: number): void;
  /** Calls an action by its name. */
  command(name: string): void;
  /** Whether a press may make a move. On squares too small to aim at, it zooms in instead. */
  aimed(event: MouseEvent): boolean;
  /** Shows a square as held down, or none. On a number, it is the squares that a chord would dig. */
  press(square: number | null, gesture?: Gesture): void;
  /** Whether a press begun now may count. */
  listening(): boolean;
  /** Whether a flag could be put on a square, or taken off. */
  flaggable(square: number): boolean;
  /** Milliseconds until a press flags. */
  longPress(): number;
  /** By action, the keys that were rebound. */
  rebound(): Record<string, string>;
  keysFollowPointer(): boolean;
}
