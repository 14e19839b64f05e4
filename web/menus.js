// The four menus above the field, and the form for a custom one.

import { ask, onRefusal } from "./ask.js";
import catalog from "./catalog.js";
import {
  BOARDS,
  CHOICES,
  completed,
  DAILY,
  isCustom,
  isStandard,
  modeOf,
  usualIn,
} from "./choices.js";
import { openDialog } from "./dialogs.js";
import { byId, make, setText } from "./dom.js";
import { framed } from "./host.js";
import { changeSettings, settings } from "./settings.js";
import { fieldName, sentence } from "./words.js";

const CUSTOM = "custom…";

/** @param {string} name */
const menu = (name) => byId(`choose-${name}`, HTMLSelectElement);

/**
 * Shows a game's choice in the menus and the address, and remembers it for next time.
 * @param {GameScreen} screen
 */
export function showChoice({ choice, record, known }) {
  const fields = Object.keys(catalog.fields[choice.game] ?? {});
  if (choice.players === 1) fields.push(DAILY);
  if (!fields.includes(choice.field)) fields.push(choice.field);
  fill(menu("field"), choice.game === "classic" ? [...fields, CUSTOM] : fields);
  fill(menu("level"), catalog.levels);
  for (const name of CHOICES) menu(name).value = `${choice[name]}`;
  const repeatable = isStandard(choice) || isCustom(choice);
  byId("level-choice").hidden = !choice.level;
  byId("boards-choice").hidden = !choice.boards || !repeatable;
  menu("level").disabled = !repeatable;

  // Until the engine has dealt a custom field, it may yet refuse it.
  if (!known && (isStandard(choice) || (repeatable && record))) remember(choice);
  if (!framed) showInAddress(choice, repeatable || choice.field === DAILY);
}

/** @param {Choice} choice */
function remember(choice) {
  changeSettings({
    choice,
    level: choice.level ?? settings.level,
    boards: choice.boards ?? settings.boards,
    fields: { ...settings.fields, [modeOf(choice)]: choice.field },
  });
}

/**
 * An address that names another game would deal that one on a reload.
 * @param {Choice} choice
 * @param {boolean} nameable
 */
function showInAddress(choice, nameable) {
  const address = new URL(location.href);
  if (!CHOICES.some((name) => address.searchParams.has(name))) return;
  for (const name of CHOICES) {
    const usual = name === "boards" && choice.boards === BOARDS[0];
    if (choice[name] && nameable && !usual) address.searchParams.set(name, `${choice[name]}`);
    else address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
}

/** @param {import("./table.js").Table} table */
export function listenToMenus(table) {
  const sizes = ["cols", "rows", "mines"].map((name) => byId(`custom-${name}`, HTMLInputElement));
  const chosen = () => ({
    game: menu("game").value,
    players: menu("players").value,
    level: menu("level").disabled ? settings.level : menu("level").value || settings.level,
    boards: byId("boards-choice").hidden ? settings.boards : menu("boards").value,
  });

  byId("choices").addEventListener("change", ({ target }) => {
    const field = menu("field").value;
    if (field === CUSTOM) {
      menu("field").value = table.game.screen.choice.field;
      for (const [part, value] of settings.custom.split(/[x/]/, 3).entries())
        sizes[part].value = value;
      setText(byId("custom-status"), "");
      openDialog("custom");
    } else if (target === menu("game") || target === menu("players")) {
      table.deal(usualIn(completed(chosen())));
    } else {
      table.deal(completed({ ...chosen(), field }));
    }
  });

  byId("custom-play").addEventListener("click", () => {
    const [cols, rows, mines] = sizes.map(({ value }) =>
      value.trim().replace(/.*\D.*|.{10,}/, "0"),
    );
    ask("custom", { field: `${cols}x${rows}/${mines}` }).then(
      ({ field }) => {
        changeSettings({ custom: `${cols}x${rows}/${mines}` });
        byId("custom", HTMLDialogElement).close();
        table.deal(completed({ ...chosen(), field }));
      },
      onRefusal(({ message }) => setText(byId("custom-status"), sentence(message))),
    );
  });
  // Not a form, which a sandboxed frame would refuse to submit.
  for (const input of sizes) {
    input.addEventListener("keydown", ({ key }) => key === "Enter" && byId("custom-play").click());
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} values
 */
function fill(select, values) {
  if (`${Array.from(select.options, (option) => option.value)}` === `${values}`) return;
  select.replaceChildren(...values.map((value) => make("option", { value }, fieldName(value))));
}
