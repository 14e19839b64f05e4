// The link in the address's fragment.

import { order } from "./session.js";
import { state, watch } from "./state.js";

const LONGEST_LINK = 500_000;

/** Opens the link in the address, now and whenever it changes. */
export function followLinks() {
  addEventListener("hashchange", follow);
  follow();
}

async function follow() {
  const link = location.hash.slice(0, LONGEST_LINK);
  if (link.length < 2) return;
  await order("follow", { link });
  // A reload should show a replay again, but not begin a challenge again.
  const forget = () => {
    if (state.linked && location.hash.startsWith(link)) return;
    stop();
    if (location.hash.startsWith(link)) {
      history.replaceState(null, "", location.pathname + location.search);
    }
  };
  const stop = watch(forget);
  forget();
}
