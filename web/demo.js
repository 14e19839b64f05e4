// The embedding demo: puts this site's address in the snippets, and shows the element's events.

import { byId } from "./dom.js";

for (const blank of document.querySelectorAll(".site")) {
  blank.textContent = new URL("./", location.href).href;
}

for (const type of ["mineduel-start", "mineduel-end"]) {
  addEventListener(type, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    byId("event").textContent = `${type} ${JSON.stringify(detail)}`;
  });
}
