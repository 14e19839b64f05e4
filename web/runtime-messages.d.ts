/** The first message to a worker. Each later one is a request, as JSON text. */
export interface Start {
  fresh: boolean;
}

export type Report =
  | { type: "alive"; lock: string }
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "reply"; text: string }
  | { type: "failed"; message: string }
  | { type: "crashed" };
