// Moving between the five places. Play is the game itself, and the others lie over it.

import { obey, order } from "./session.js";
import { state, update } from "./state.js";

/** @import { Call } from "../engine/protocol.js" */
/** @import { Place } from "./state.js" */

const QUIET = { quiet: true };

/**
 * It shows at once, and fills when the engine answers.
 * @param {Place["name"]} name
 * @param {() => Promise<unknown>} [fetch]
 */
async function visit(name, fetch) {
  async function renew() {
    const data = await fetch?.();
    if (data && state.place?.renew === renew) update({ place: { ...state.place, data } });
  }
  update({ place: { name, data: state.place?.name === name ? state.place.data : null, renew } });
  await renew();
}

export const places = {
  async play() {
    if (state.screen.home.depth) await order("to_game", {});
    update({ place: null });
  },
  /** @param {number | null} [day] */
  daily: (day = null) => visit("daily", () => order("daily_place", { day }, QUIET)),
  learn: () => visit("learn", () => order("syllabus", {}, QUIET)),
  friends: () => visit("friends", () => order("friends", {}, QUIET)),
  you: () => visit("you"),
};

/** Closes whatever hides the field. */
export const uncover = () => update({ dialog: null, place: null });

/** Takes up what the engine offered, wherever that leads. @param {Call} call */
export function takeUp(call) {
  if (call.op === "daily_place") return places.daily(call.args.day);
  uncover();
  return obey(call);
}
