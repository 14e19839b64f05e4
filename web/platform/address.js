// The address bar, which follows what is on screen.

import catalog from "generated/catalog";
import { parameters } from "./host.js";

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
  if (wishes) {
    const given = Object.entries(parameters(address.search));
    const kept = given.filter(([name]) => name in wishes || !catalog.addressed.includes(name));
    address.search = `${new URLSearchParams({ ...Object.fromEntries(kept), ...wishes })}`;
  }
  address.hash = link;
  wanted = address.href;
  restoreAddress();
}

/** An earlier entry of the history has the address of its own time. */
export function restoreAddress() {
  if (wanted && wanted !== location.href) history.replaceState(history.state, "", wanted);
}
