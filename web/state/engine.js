// The worker that plays, and what the page shows of its loading.

import { Engine } from "../engine/client.js";
import { say } from "../platform/words.js";
import { dismiss, notify } from "./notices.js";
import { update } from "./state.js";

export const engine = new Engine({
  onProgress: (progress) => update({ progress }),
  onReady: () => update({ engine: "ready" }),
  onFailure(message) {
    update({ engine: "failed" });
    notify("engine", message, { label: say("retry"), run: startEngine });
  },
});

export function startEngine() {
  update({ engine: "loading" });
  dismiss("engine");
  engine.start();
}
