// How large a square is, for the room there is. Lengths are in pixels, and sides are the screen's.

const LARGEST_FITTED = 60;
const LARGEST = 96;
const SMALLEST_FIXED = 8;
const LEAST_ENLARGED = 40;
export const SMALLEST_SCROLLING = 28;
/** A field with a longer side scrolls rather than shrinks. */
export const LONGEST_FITTING = 16;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {{ across: number, down: number }} squares
 * @param {{ width: number, height: number, scrollbar: number }} room
 * @param {number} fixed the size that the player set, or 0
 */
export function sizesFor({ across, down }, { width, height, scrollbar }, fixed) {
  const whole = clamp(Math.floor(Math.min(width / across, height / down)), 1, LARGEST_FITTED);
  let usual = whole;
  if (fixed > 0) usual = clamp(fixed, SMALLEST_FIXED, LARGEST);
  else if (across > LONGEST_FITTING) usual = Math.max(whole, SMALLEST_SCROLLING);
  else if (down > LONGEST_FITTING) {
    // A narrow field only ever scrolls up and down.
    usual = Math.max(whole, Math.min(Math.floor((width - scrollbar) / across), SMALLEST_SCROLLING));
  }
  const enlarged = Math.max(LEAST_ENLARGED, Math.round(usual * 1.4));
  const [least, most] = [Math.min(whole, usual), Math.max(enlarged, LARGEST)];
  return { least, whole, usual, enlarged, most };
}

/** How thick a frame's scrollbars are. Those that float over the field take no room. */
export function measureScrollbar() {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = "position: fixed; width: 50px; overflow: scroll; scrollbar-width: thin";
  const thickness = probe.offsetWidth - probe.clientWidth;
  probe.remove();
  return thickness;
}
