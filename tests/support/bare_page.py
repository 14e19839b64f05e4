"""The real site with a page that does nothing but show what the engine and the cache report.

The page has the globals `engine`, `advise`, `progress`, `workers` (all that it has started),
`worker` (the latest that plays) and `outcome` (a promise's value or error, as plain data).
With `?uncached`, it makes no offline copy and no snapshot.
"""

import ast
import atexit
import json
import shutil
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from mineduel.errors import MineDuelError
from mineduel.site import wording
from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.runtime import build_runtime
from mineduel.site.sources import read_web

HTML = b"""<!doctype html>
<link rel="icon" href="icon.svg">
<script async src="platform/needs.js"></script>
<link rel="stylesheet" href="app.css">
<!-- modulepreload --><script type="module" src="app.js"></script>
<div id="needs" role="alert" hidden><p></p><button type="button"></button></div>
"""

STYLES = b"body { margin: 1em; font-family: sans-serif; line-height: 1.5 }"

APP = """import { adviser } from "./engine/adviser.js";
import { Engine } from "./engine/client.js";
import { keepOffline } from "./platform/offline.js";

const { dataset } = document.documentElement;
dataset.version = "VERSION";
Object.assign(window, { advise: adviser.advise.bind(adviser), progress: [], workers: [] });
window.outcome = (promise) =>
  promise.catch((error) => (error.kind ? { ...error } : { thrown: error.name }));
window.Worker = class extends Worker {
  constructor(address, options) {
    super(address, options);
    workers.push(this);
    if (options.name === "play") window.worker = this;
    this.addEventListener("message", ({ data }) => (this.ready ||= data.type === "ready"));
  }
  terminate() {
    this.ended = true;
    super.terminate();
  }
};
window.engine = new Engine({
  onProgress: (fraction) => progress.push(fraction),
  onFailure: (message) => (dataset.failure = JSON.stringify(message)),
  onReady() {
    dataset.ready = "";
    if (location.search === "?uncached") return;
    keepOffline({
      onReady: () => (dataset.cached = dataset.offline = ""),
      onNoRoom: (isUpdate) => (dataset.noRoom = isUpdate ? "update" : "first"),
      onUpdate(apply) {
        window.applyUpdate = apply;
        dataset.update = "";
      },
    });
  },
});
engine.start();
dataset.started = "";
"""

# Takes Python's place in the real worker: it starts at once, and misbehaves on request.
MOCK_PYTHON = b"""export { fetchPart } from "./real-python.js";
export const startPython = async () => ({ pyimport: () => ({ handle, await_rest() {} }) });
export const hasTrapped = () => false;
export const readKept = async () => undefined;
const one = new Uint8Array(1);
export const makeSnapshot = async () => ({ wasm: one, stdlib: one, wheel: one, memory: one });
export const addPart = (_, part) => (hasNumpy ||= part === "numpy");

let hasNumpy = false;
const seen = [];

function handle(text) {
  const { op, numpy, ms = 0 } = JSON.parse(text);
  const refusal = (kind) => JSON.stringify({ error: { kind, message: { id: op, args: {} } } });
  if (numpy && !hasNumpy) return refusal("numpy");
  seen.push(op);
  for (const end = Date.now() + ms; op === "hang" || Date.now() < end; );
  if (op === "crash") throw new RangeError();
  if (op === "refuse") return refusal("illegal");
  return op === "garble" ? "NaN" : JSON.stringify({ op, seen });
}
"""

runtime = cache(build_runtime)
# Parsing the languages is nearly all the work of assembling a site, and the tests assemble dozens.
wording.Wording = cache(wording.Wording)


def bare_site(version="1", mock=False, built=None, before_workers=""):
    """The site's files. With `mock`, its workers run MOCK_PYTHON."""
    web = read_web()
    app = APP.replace("VERSION", version).encode()
    web |= {"index.html": HTML, "app.css": STYLES, "app.js": app}
    web["engine/download.js"] += before_workers.encode()
    if mock:
        web |= {"engine/python.js": MOCK_PYTHON, "engine/real-python.js": web["engine/python.js"]}
    return assemble(web, built or runtime())


def write_bare_site(directory, version="1", mock=False, **changes):
    publish(bare_site(version, mock, **changes), directory)


@cache
def bare_folder(mock=False):
    """One copy for all who do not change it. A `Server` can damage its files on the way."""
    folder = Path(mkdtemp(prefix="mineduel-bare-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    write_bare_site(folder, mock=mock)
    return folder


def wait_for(page, mark):
    """Wait until <html> has `data-<mark>`."""
    page.wait_for_selector(f"html[data-{mark}]", state="attached")


def visit(context, url, until="ready"):
    page = context.new_page()
    page.goto(url)
    wait_for(page, until)
    return page


def failure(page):
    """Wait for the engine's next failure, and give its message."""
    wait_for(page, "failure")
    message = json.loads(page.get_attribute("html", "data-failure"))
    page.evaluate("delete document.documentElement.dataset.failure")
    return message


def outcome(page, promise):
    """What a promise gives: its value, a Refusal's `kind` and `reason`, or what was `thrown`."""
    return page.evaluate(f"outcome({promise})")


def door_of(page):
    """Answers a request's text from the page's engine, as `api.respond` would."""

    def respond(text):
        script = "(text) => outcome(engine.call(JSON.parse(text))).then(JSON.stringify)"
        reply = json.loads(page.evaluate(script, text))
        if "kind" not in reply:
            return reply
        if reply["kind"] != "numpy":
            assert reply["kind"] != "fault", reply
            raise MineDuelError(reply["reason"])
        page.evaluate("engine.loadNumpy()")
        return respond(text)

    return respond


def assert_answers(page):
    """Python names an operation that it does not know, which shows whose reply this is."""
    assert "anyone there" in json.dumps(outcome(page, "engine.call({ op: 'anyone there' })"))


def in_python(page, code):
    """Run code in the engine's latest worker, and give the value of its last expression."""
    worker = [each for each in page.workers if "/worker.js" in each.url][-1]
    script = "async (code) => (await import(location.href)).pyodide.runPython(code)"
    return worker.evaluate(script, _as_text(code))


def natively(code):
    """What `in_python` should give."""
    return eval(_as_text(code), {})


def _as_text(code):
    """`runPython` would make objects of its syntax, with a part of Python that play never needs."""
    statements = ast.parse(code).body
    last = statements.pop() if isinstance(statements[-1], ast.Expr) else ast.Constant(None)
    body = ast.unparse(ast.Module(statements, []))
    return f"exec({body!r}, globals()) or eval({ast.unparse(last)!r}, globals())"
