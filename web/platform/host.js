// The game's manners inside someone else's page.

import { applyAccent } from "./accent.js";
import { trackUnseen } from "./unseen.js";

export const framed = window !== parent;

/** The address's. An embed's attributes arrive as these. */
export const parameters = () => Object.fromEntries(new URLSearchParams(location.search));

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
