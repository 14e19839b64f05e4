// Says what is needed when the game's own code cannot load. A classic script runs even from a file.

(() => {
  /** @param {string} text */
  function explain(text) {
    const box = /** @type {HTMLElement} */ (document.getElementById("needs"));
    document.documentElement.dataset.engine = "failed";
    box.hidden = false;
    box.children[0].textContent = text;
    box.children[1].addEventListener("click", () => location.reload());
  }

  if (location.protocol === "file:") {
    addEventListener("DOMContentLoaded", () =>
      explain(
        "Mine Duel needs a web server: browsers will not run it from a file. " +
          "Run “python3 -m http.server” in this folder, and open the address that it prints.",
      ),
    );
    return;
  }
  /** @param {Event} event */
  const onError = ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    const say = () => explain("Part of the game could not be loaded. Check the connection.");
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", say);
    else say();
  };
  addEventListener("error", onError, true);
})();
