// What the client and its worker say to each other.

import type { Message } from "./protocol.js";

/** The first message to a worker. */
export interface Start {
  /** Pass over the HTTP cache. */
  fresh: boolean;
  /** The last worker ended without answering, so the snapshot may be to blame. */
  wary: boolean;
  /** Use the whole interpreter, since the lean one has failed. */
  whole: boolean;
}

/** Each later message: a request as JSON text, or an order to load numpy. */
export type Order = string | { load: "numpy" };

export type Report =
  | { type: "alive"; lock: string }
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "reply"; text: string }
  | { type: "raised"; cause: string }
  | { type: "fetching" }
  | { type: "importing-numpy" }
  | { type: "numpy"; failure: Message | null }
  | { type: "failed"; message: Message }
  | { type: "crashed" };
