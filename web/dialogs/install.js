// How to install the app, in a browser that lets no page do it.

import { html } from "lit-html";
import { t } from "../platform/words.js";

export const installing = () => html`
  <p>${t("install-by-hand")}</p>
  <p>${t("install-starts-empty")}</p>`;
