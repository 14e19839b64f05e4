// <mine-duel>: the game in a lazy iframe that fits its content. See docs/embedding.md.
// It is a classic script, since a module from another origin would need CORS headers.

(() => {
  if (customElements.get("mine-duel")) return;

  const page = new URL("./", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const PLAY = [
    "game",
    "players",
    "field",
    "level",
    "boards",
    "bombs",
    "board",
    "puzzle",
    "kind",
    "controls",
    "hints",
    "relays",
  ];
  const LOOK = ["theme", "accent", "lang"];
  const TALLEST = 2000;

  // An important rule inside a shadow root beats even the host page's important ones.
  // The frame asks for the screen's width, so that a container which hugs its content is filled too.
  const style = new CSSStyleSheet();
  style.replaceSync(`
    :host { display: block !important; height: auto !important; max-height: max-content !important; }
    :host { flex: 1 1 0%; min-width: min(280px, 100%); }
    :host([hidden]) { display: none !important; }
    iframe { all: initial; display: block; height: 580px; border-radius: 12px; }
    iframe { width: 100vw; min-width: 100%; max-width: 100%; }
  `);

  let made = 0;

  /**
   * The event's detail, built afresh from checked values.
   * @param {any} message
   */
  function detailOf({ type, game, players, field, winner, scores, seconds, right }) {
    if (type === "mineduel-solved") return typeof right === "boolean" ? { right } : null;
    const known = ["duel", "classic"].includes(game) && [1, 2].includes(players);
    if (!known || typeof field !== "string") return null;
    if (type === "mineduel-start") return { game, players, field };
    const scored = Array.isArray(scores) && scores.length === 2 && scores.every(Number.isInteger);
    const ended = scored && [0, 1, null].includes(winner) && Number.isFinite(seconds);
    if (type !== "mineduel-end" || !ended) return null;
    return { game, players, field, winner, scores, seconds };
  }

  /** Its own, or else its page's. @param {Element} element @returns {string} */
  function languageAround(element) {
    const root = element.getRootNode();
    const near = element.closest("[lang]")?.getAttribute("lang");
    return near ?? (root instanceof ShadowRoot ? languageAround(root.host) : "");
  }

  class MineDuel extends HTMLElement {
    static observedAttributes = [...PLAY, ...LOOK];

    #frame = document.createElement("iframe");
    #inView = false;
    /** The address that was loaded, less its look. */
    #playing = "";
    #watcher = new IntersectionObserver((entries) => {
      if (this.#inView || !entries.some((entry) => entry.isIntersecting)) return;
      this.#inView = true;
      this.#load();
    });

    #pageLanguage = new MutationObserver(() => this.#load());

    constructor() {
      super();
      this.#frame.title = "Mine Duel";
      this.#frame.name = `mine-duel-${made++}`; // how each finds its own game after a reload
      this.#frame.allow = "clipboard-write; web-share";
      this.#frame.addEventListener("load", () => this.#sendLook()); // it may have changed meanwhile
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [style];
      this.shadowRoot?.append(this.#frame);
    }

    connectedCallback() {
      addEventListener("message", this.#receive);
      this.#watcher.observe(this);
      this.#pageLanguage.observe(document, { subtree: true, attributeFilter: ["lang"] });
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      this.#watcher.disconnect();
      this.#pageLanguage.disconnect();
    }

    attributeChangedCallback() {
      queueMicrotask(() => this.#load()); // several changes at once make one load
    }

    /** @param {string} name */
    #valueOf(name) {
      return name === "lang" ? languageAround(this) : (this.getAttribute(name) ?? "");
    }

    /** @param {string[]} names */
    #addressWith(names) {
      const address = new URL("play.htm?sized=content", page);
      for (const name of names) {
        const value = this.#valueOf(name);
        if (value) address.searchParams.set(name, value);
      }
      return address.href;
    }

    #load() {
      if (!this.#inView) return;
      if (this.#playing === this.#addressWith(PLAY)) return this.#sendLook();
      this.#playing = this.#addressWith(PLAY);
      // A frame's first address, unlike its later ones, adds nothing to the host's history.
      this.#frame.remove();
      this.#frame.src = this.#addressWith([...PLAY, ...LOOK]);
      this.shadowRoot?.append(this.#frame);
    }

    #sendLook() {
      const look = Object.fromEntries(LOOK.map((name) => [name, this.#valueOf(name)]));
      // To any origin: it is no secret, and a frame that is still blank would log an error.
      this.#frame.contentWindow?.postMessage({ type: "mineduel-look", ...look }, "*");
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
