// Which key does what, under any keyboard layout.

/** By action. Keys are in lower case. @type {Record<string, string>} */
export const USUAL_KEYS = {
  dig: "d",
  flag: "f",
  chord: "c",
  tool: "t",
  bomb: "b",
  hint: "h",
  review: "r",
  enlarge: "z",
  fit: "x",
  pause: "p",
  mute: "m",
  new: "n",
  help: "?",
};

/** Named keys, such as Enter and the arrows, keep their meaning. @param {string} key */
export const bindable = (key) => /^\S$/u.test(key);

/**
 * The key as it is printed, or for another script's letter, the Latin one in that place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const foreign = key === "Process" || /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return (foreign && /^Key[A-Z]$/.test(code) ? code.slice(3) : key).toLowerCase();
}

/**
 * Each action's key, or "" if it has none. No key does two things, whatever was stored.
 * @param {Record<string, string>} rebound
 * @returns {Record<string, string>}
 */
export function keysInForce(rebound) {
  const actions = Object.keys(USUAL_KEYS);
  /** @param {string} action */
  const wanted = (action) => (rebound[action] ?? USUAL_KEYS[action]).toLowerCase();
  const claimants = [...actions.filter((action) => action in rebound), ...actions];
  return Object.fromEntries(
    actions.map((action) => {
      const key = wanted(action);
      const owner = claimants.find((other) => wanted(other) === key);
      return [action, bindable(key) && owner === action ? key : ""];
    }),
  );
}

/**
 * Gives an action a key, or none. An action that had that key gets the other's in exchange.
 * @param {Record<string, string>} rebound
 * @param {string} action
 * @param {string} key
 * @returns {Record<string, string>} the keys that now differ from the usual ones
 */
export function rebind(rebound, action, key) {
  const keys = keysInForce(rebound);
  const owner = key && Object.keys(keys).find((other) => keys[other] === key);
  if (owner) keys[owner] = keys[action];
  keys[action] = key;
  return Object.fromEntries(Object.entries(keys).filter(([name, key]) => key !== USUAL_KEYS[name]));
}
