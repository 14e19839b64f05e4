"""The real site with a page that does nothing but show what the engine and the cache report."""

from functools import cache

from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.runtime import build_runtime
from mineduel.site.sources import read_web

HTML = b"""<!doctype html>
<link rel="icon" href="icon.svg"><!-- modulepreload --><script type="module" src="app.js"></script>
"""

APP = """import { Engine } from "./engine.js";
import { keepOffline } from "./offline.js";

const { dataset } = document.documentElement;
dataset.version = "VERSION";
window.progress = [];
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    if (options[0].pathname.endsWith("/worker.js")) window.worker = this;
  }
};
window.engine = new Engine({
  onProgress: (fraction) => progress.push(fraction),
  onFailure: (message) => (dataset.failure = message),
  onReady() {
    dataset.ready = "";
    keepOffline({
      onReady: () => (dataset.cached = ""),
      onUpdate(apply) {
        window.applyUpdate = apply;
        dataset.update = "";
      },
    });
  },
});
engine.start();
"""

runtime = cache(build_runtime)


def write_bare_site(directory, version="1"):
    page = {"index.html": HTML, "app.js": APP.replace("VERSION", version).encode()}
    publish(assemble(read_web() | page, runtime()), directory)


def wait_for(page, mark):
    """Wait until <html> has `data-<mark>`."""
    page.wait_for_selector(f"html[data-{mark}]", state="attached")


def visit(context, url, until="ready"):
    page = context.new_page()
    page.goto(url)
    wait_for(page, until)
    return page


def assert_answers(page):
    """Python names an operation that it does not know, which shows whose reply this is."""
    reply = page.evaluate("engine.call({ op: 'anyone there' })")
    assert "anyone there" in reply["error"]["message"]


def in_python(page, code):
    """Run code in the playing worker, and give the value of its last expression."""
    worker = [each for each in page.workers if each.url.endswith("/worker.js")][-1]
    script = "async (code) => (await import(location.href)).pyodide.runPython(code)"
    return worker.evaluate(script, code)
