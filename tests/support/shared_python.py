"""One running engine for many pages, since starting Python is half the cost of opening one.

The workers keep nothing between calls, so a page cannot tell. Its calls are carried to a bare page,
where the real workers answer them with the real Pyodide.
"""

from support.bare_page import bare_folder, visit
from support.server import Server

_CARRY_CALLS = """{
  const OwnWorker = Worker;
  window.Worker = class {
    #name;
    #listener;
    #answered = Promise.resolve();
    constructor(address, options) {
      if (!String(address).includes("/worker.js")) return new OwnWorker(address, options);
      this.#name = options.name;
    }
    set onmessage(listener) {
      this.#listener = listener;
    }
    postMessage(order) {
      this.#answered = this.#answered.then(async () => {
        const data = typeof order === "string"
          ? { type: "reply", text: await askSharedPython(this.#name, order) }
          : { type: "ready" };
        this.#listener?.({ data });
      });
    }
    terminate() {
      this.#listener = null;
    }
  };
}"""

_ANSWER = """([name, text]) => {
  const [request, { signal }] = [JSON.parse(text), new AbortController()];
  const play = () => engine.withNumpy(() => engine.call(request), signal);
  return (name === "play" ? play() : advise(request, signal))
    .catch(({ kind, reason }) => ({ error: { kind, message: reason } }))
    .then(JSON.stringify);
}"""


class SharedPython:
    def __init__(self, context):
        self._server = Server(bare_folder())
        self._page = visit(context, self._server.url + "?uncached")

    def serve(self, context):
        """Call it before any other script wraps the context's `Worker`."""
        context.expose_function("askSharedPython", self._answer)
        context.add_init_script(_CARRY_CALLS)

    def _answer(self, name, text):
        return self._page.evaluate(_ANSWER, [name, text])

    def stop(self):
        self._page.context.close()
        self._server.stop()
