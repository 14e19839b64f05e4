// The address bar, which follows what is on screen.

import catalog from "generated/catalog";

const LONGEST_LINK = 500_000;

let wanted = "";

/** The link in the address, or nothing. */
export const linkInAddress = () => location.hash.slice(0, LONGEST_LINK);

/**
 * @param {Record<string, string> | null} wishes the parameters that name the game, if any do
 * @param {string} link
 */
export function showInAddress(wishes, link) {
  const address = new URL(wanted || location.href);
  for (const part of wishes ? catalog.addressed : []) {
    if (wishes?.[part] === undefined) address.searchParams.delete(part);
    else address.searchParams.set(part, wishes[part]);
  }
  address.hash = link;
  wanted = address.href;
  restoreAddress();
}

/** An earlier entry of the history has the address of its own time. */
export function restoreAddress() {
  if (wanted && wanted !== location.href) history.replaceState(history.state, "", wanted);
}
