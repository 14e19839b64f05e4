/** The first message to a worker. */
export interface Start {
  /** Pass over the HTTP cache. */
  fresh: boolean;
  /** The last worker ended without answering, so the snapshot may be to blame. */
  wary: boolean;
  /** The files come from the offline cache, which checked them as it took them in. */
  cached: boolean;
}

/** Each later message: a request as JSON text, or an order to load numpy. */
export type Order = string | { load: "numpy" };

export type Report =
  | { type: "alive"; lock: string }
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "reply"; text: string }
  | { type: "numpy"; failure: string | null }
  | { type: "failed"; message: string }
  | { type: "crashed" };
