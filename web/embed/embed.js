// <mine-duel>: the game in a lazy iframe that fits its content. See docs/embedding.md.
// It is a classic script, since a module from another origin would need CORS headers.

(() => {
  if (customElements.get("mine-duel")) return;

  const page = new URL("./", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const PARAMETERS = ["game", "players", "field", "level", "boards", "theme"];
  const TALLEST = 2000;

  // An important rule inside a shadow root beats even the host page's important ones.
  const style = new CSSStyleSheet();
  style.replaceSync(`
    :host { display: block !important; height: auto !important; max-height: none !important; }
    :host([hidden]) { display: none !important; }
    iframe { all: initial; display: block; width: 100%; height: 580px; border-radius: 12px; }
  `);

  let made = 0;

  /**
   * The event's detail, built afresh from checked values.
   * @param {any} message
   */
  function detailOf({ type, game, players, field, winner, scores, seconds }) {
    const known = ["duel", "classic"].includes(game) && [1, 2].includes(players);
    if (!known || typeof field !== "string") return null;
    if (type === "mineduel-start") return { game, players, field };
    const scored = Array.isArray(scores) && scores.length === 2 && scores.every(Number.isInteger);
    const ended = scored && [0, 1, null].includes(winner) && Number.isFinite(seconds);
    if (type !== "mineduel-end" || !ended) return null;
    return { game, players, field, winner, scores, seconds };
  }

  class MineDuel extends HTMLElement {
    static observedAttributes = PARAMETERS;

    #frame = document.createElement("iframe");
    #inView = false;
    #watcher = new IntersectionObserver((entries) => {
      this.#inView ||= entries.some((entry) => entry.isIntersecting);
      this.#load();
    });

    constructor() {
      super();
      this.#frame.title = "Mine Duel";
      this.#frame.name = `mine-duel-${made++}`; // how each finds its own game after a reload
      this.#frame.allow = "clipboard-write";
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [style];
      this.shadowRoot?.append(this.#frame);
    }

    connectedCallback() {
      addEventListener("message", this.#receive);
      this.#watcher.observe(this);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      this.#watcher.disconnect();
    }

    attributeChangedCallback() {
      queueMicrotask(() => this.#load()); // several changes at once make one load
    }

    #load() {
      const address = new URL("index.html?sized=content", page);
      for (const name of PARAMETERS) {
        const value = this.getAttribute(name);
        if (value) address.searchParams.set(name, value);
      }
      if (this.#inView && this.#frame.src !== address.href) this.#frame.src = address.href;
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || origin !== page.origin || !data) return;
      if (data.type === "mineduel-size" && Number.isFinite(data.height) && data.height > 0) {
        this.#frame.style.height = `${Math.min(data.height, TALLEST)}px`;
      }
      const detail = detailOf(data);
      if (!detail) return;
      this.dispatchEvent(new CustomEvent(data.type, { detail, bubbles: true, composed: true }));
    };
  }

  customElements.define("mine-duel", MineDuel);
})();
