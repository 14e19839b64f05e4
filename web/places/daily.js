// Daily: a day's three, the streak, and a calendar of the days before.

import { html, nothing } from "lit-html";
import { face } from "../cast/face.js";
import { dayFormat, sentences, t, words } from "../platform/words.js";
import { button, icon, iconButton } from "../screens/parts.js";
import { openDialog } from "../state/actions.js";
import { places, takeUp } from "../state/places.js";
import { badge, figure, tile } from "./parts.js";

/** @import { DailyPlace, DailyRow, Day } from "../engine/protocol.js" */

const A_MONDAY = 4;
/** @type {Record<string, string>} */
const SYMBOLS = { classic: "flag", puzzle: "puzzle", won: "tick", lost: "close" };
/** @type {Record<string, import("../engine/protocol.js").Face["mood"]>} */
const MOODS = { won: "beaten", lost: "pleased" };

/** @type {(row: DailyRow, loud: boolean) => unknown} */
function rowView({ kind, title, about, stage, level, usual, call }, loud) {
  const picture = level ? face({ level, mood: MOODS[stage] ?? "calm" }) : badge(SYMBOLS[kind]);
  const end = html`<span class="stage" data-stage=${stage} role="img" aria-label=${t(`stage-${stage}`)}>${icon(SYMBOLS[stage] ?? "on")}</span>`;
  const more = { id: `daily-${kind}`, action: usual ? "daily" : undefined, loud };
  return tile({ picture, title: words(title), about: words(about), end }, () => takeUp(call), more);
}

/** @type {(each: Day, place: DailyPlace) => unknown} */
function dayView({ day, date, stages }, { today, day: chosen, weekday }) {
  const count = stages?.filter((stage) => stage === "won").length ?? 0;
  return html`
    <button type="button" ?disabled=${!stages} aria-label=${t("daily-day", { day, count })}
      aria-current=${day === today ? "date" : nothing} aria-pressed=${day === chosen}
      .style=${date === 1 ? `grid-column: ${weekday + 1}` : ""} @click=${() => places.daily(day)}>
      ${date}<span>${(stages ?? [""]).map((stage) => html`<i data-stage=${stage}></i>`)}</span>
    </button>`;
}

/** @param {DailyPlace} place */
function calendar(place) {
  const { earlier, later, day, month } = place;
  /** @type {(symbol: string, label: string, to: number | null) => unknown} */
  const turn = (symbol, label, to) =>
    iconButton(symbol, t(label), () => places.daily(to), { disabled: to === null });
  const letter = dayFormat({ weekday: "narrow" });
  return html`
    <section class="stack" aria-label=${t("daily-calendar")}>
      <div id="month">
        ${turn("back", "daily-earlier", earlier)}<h2>${dayFormat({ month: "long", year: "numeric" })(day)}</h2>${turn("on", "daily-later", later)}
      </div>
      <div id="calendar">
        ${Array.from({ length: 7 }, (_, at) => html`<small aria-hidden="true">${letter(A_MONDAY + at)}</small>`)}
        ${month.map((each) => dayView(each, place))}
      </div>
    </section>`;
}

/** @param {DailyPlace} place */
export function daily(place) {
  const { title, streak, lines, rows, share, day, today } = place;
  const next = rows.find(({ stage }) => stage === "untried" || stage === "begun");
  const send = () => openDialog("share", { shares: [share], chosen: 0, pictured: false });
  return html`
    <div class="columns">
      <div class="stack">
        <div class="hero">
          ${figure("flame", streak, t("daily-streak"))}
          <p role="status"><b>${words(title)}</b> ${sentences(lines)}</p>
        </div>
        ${rows.map((row) => rowView(row, row === next))}
        ${share && button(html`${icon("share")}${t("share")}`, send, { look: "primary" })}
        ${day === today ? nothing : button(t("daily-today"), () => places.daily())}
      </div>
      ${calendar(place)}
    </div>`;
}
