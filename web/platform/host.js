// The game's manners inside someone else's page.

import { applyAccent } from "./accent.js";
import { trackUnseen } from "./unseen.js";

export const framed = window !== parent;

/** Their values may be addresses themselves. */
const FREE_TEXT = ["board", "puzzle", "relays"];

/**
 * The address's, less what mail and trackers did to it. An embed's attributes arrive as these.
 * @returns {Record<string, string>}
 */
export function parameters(query = location.search, mendings = 2) {
  const pairs = [...new URLSearchParams(query)].flatMap(([given, value]) => {
    const name = given.replace(/^(amp;)+/, "");
    const whole = FREE_TEXT.includes(name) || !mendings || !/[=&?]/.test(name + value);
    const joined = (value ? `${name}=${value}` : name).replaceAll("?", "&");
    return whole ? [[name, value]] : Object.entries(parameters(joined, mendings - 1));
  });
  return Object.fromEntries(pairs);
}

const portal =
  parameters().portal ??
  document.querySelector("meta[name=mineduel-portal]")?.getAttribute("content");

/** Whether it is a guest on someone's page. A portal's frame holds the whole game instead. */
export const embedded = framed && portal?.toLowerCase() !== "on";

/** What tells this frame from the others in its tab, reload after reload: its name and its place. */
export const frameName = window.name + placeOf(window);

/** Frames in a shadow root have no place, so <mine-duel> names its own. @param {Window} frame @returns {string} */
function placeOf(frame) {
  const { parent } = frame;
  if (frame === parent) return "";
  const place = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(frame);
  return placeOf(parent) + (place < 0 ? "" : `@${place}`);
}

/** Resolves once any of the game is on screen, and at once outside a frame. */
export function inView() {
  if (!framed) return Promise.resolve();
  return new Promise((seen) => {
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      seen(null);
    });
    watcher.observe(document.body);
  });
}

/**
 * Any page may embed the game, so messages go to any origin and hold nothing private.
 * @param {string} type
 * @param {object} details
 */
export function tellHost(type, details) {
  if (framed) parent.postMessage({ type: `mineduel-${type}`, ...details }, "*");
}

/** Makes the page as tall as its content, and keeps <mine-duel> told of that height. */
function sizeToContent() {
  document.documentElement.dataset.sizedToContent = "";
  new ResizeObserver(() => {
    tellHost("size", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  }).observe(document.body);
}

/** What these parameters override in the player's settings. @param {Record<string, string>} given */
export const lookOf = ({ theme, lang }) => ({
  theme: ["light", "dark"].find((name) => name === theme?.toLowerCase()) ?? null,
  lang: lang || null,
});

/**
 * <mine-duel> sends a change of look, since a reload would lose the game where storage is blocked.
 * @param {(changes: Partial<ReturnType<typeof lookOf>>) => void} override
 */
function followLook(override) {
  let before = lookOf(parameters());
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "mineduel-look") return;
    if ([data.theme, data.accent, data.lang ?? ""].some((it) => typeof it !== "string")) return;
    applyAccent(data.accent);
    // Only what has changed, since the player may have chosen otherwise.
    const look = lookOf(data);
    if (look.theme !== before.theme) override({ theme: look.theme });
    if (look.lang !== before.lang) override({ lang: look.lang });
    before = look;
  });
}

/**
 * Takes on the colour that the address asks for, and in a frame fits the page around it.
 * @param {Parameters<typeof followLook>[0]} override
 */
export function suitHost(override) {
  const { accent, sized } = parameters();
  if (accent) applyAccent(accent);
  if (framed) trackUnseen();
  if (!framed || sized !== "content") return;
  sizeToContent();
  followLook(override);
}
