// The embedding demo: puts this site's address in the snippets, and shows the element's events.

const output = /** @type {HTMLElement} */ (document.getElementById("event"));

for (const blank of document.querySelectorAll(".site")) {
  blank.textContent = new URL("./", location.href).href;
}

for (const type of ["mineduel-start", "mineduel-end"]) {
  addEventListener(type, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    output.textContent = `${type} ${JSON.stringify(detail)}`;
  });
}
