"""The page uses nothing that the oldest supported browsers lack, unless it can do without."""

import json
import re
import subprocess
from fnmatch import fnmatch
from pathlib import Path

import pytest

from mineduel.errors import MineDuelError
from mineduel.site import write_site
from mineduel.site.assemble import assemble
from mineduel.site.browsers import OLDEST
from mineduel.site.runtime import build_runtime
from mineduel.site.sources import read_web

ROOT = Path(__file__).parents[1]
WORKERS = [
    ROOT / path for path in json.loads((ROOT / "tsconfig.workers.json").read_bytes())["include"]
]

# Patterns of MDN's names. Add one only if the game is whole without it.
OPTIONAL = [
    # Tested for before use.
    "api.Navigator.share",
    "api.Navigator.canShare",
    "api.Navigator.vibrate",
    "api.Navigator.setAppBadge",
    # Events that some devices never send, and what comes with them.
    "api.Element.touch*_event",
    "api.Touch*",
    "api.Element.contextmenu_event",
    "api.Element.wheel_event",
    "api.Window.beforeinstallprompt_event",
    "api.Window.appinstalled_event",
    "api.ServiceWorkerGlobalScope.notificationclick_event",
    "api.NotificationEvent*",
    # Each browser's own way to style a slider.
    "css.selectors.-webkit-slider-*",
    "css.selectors.-moz-range-thumb",
    # Only for speed.
    "css.properties.content-visibility*",
    "html.elements.iframe.loading",
    # They turn off or adjust what a browser without them does not do.
    "css.properties.cursor.*",
    "css.properties.forced-color-adjust*",
    "css.properties.overflow-anchor*",
    "css.properties.resize*",
    "css.properties.text-size-adjust",
    "html.global_attributes.autocapitalize",
    # The browser's default will do.
    "css.properties.font-family.ui-monospace",
    "css.properties.scrollbar-width*",
    "css.properties.text-wrap*",
]
# Libraries test for these before use. Our own code may not have them.
IN_LIBRARIES = [
    "javascript.builtins.Temporal*",
    "javascript.builtins.Uint8Array.*Base64",
    "javascript.builtins.Uint8Array.*Hex",
]


def lacking(page=(), workers=(), styles=(), markup=()):
    """By feature, the browsers that lack it and a file that uses it."""
    job = {"oldest": OLDEST, "page": page, "workers": workers, "styles": styles, "markup": markup}
    command = ["node", ROOT / "tests/support/compat/check.mjs"]
    return json.loads(subprocess.check_output(command, input=json.dumps(job, default=str).encode()))


def test_the_site_needs_nothing_newer(tmp_path):
    """The sources have the types. The bundles have the libraries, and the styles as rewritten."""
    write_site(tmp_path)
    scripts = sorted((ROOT / "web").rglob("*.js"))
    found = lacking(
        page=[*(path for path in scripts if path not in WORKERS), *tmp_path.glob("app-*/*.js")],
        workers=WORKERS,
        styles=[*tmp_path.glob("app-*/*.css")],
        markup=[*scripts, *(ROOT / "web").rglob("*.html")],
    )

    def is_excused(feature):
        in_source = Path(found[feature]["at"]).is_relative_to(ROOT / "web")
        patterns = OPTIONAL if in_source else OPTIONAL + IN_LIBRARIES
        return any(fnmatch(feature, pattern) for pattern in patterns)

    needed = [f"{feature}: {use}" for feature, use in found.items() if not is_excused(feature)]
    assert not needed, "\n".join(needed)
    unused = [each for each in OPTIONAL + IN_LIBRARIES if not any(fnmatch(f, each) for f in found)]
    assert not unused


TOO_NEW = {
    "styles": {
        "a { color: light-dark(red, blue) }": "css.types.color.light-dark",
        "a { --tile: rgb(from red r g b) }": "css.types.color.rgb.relative_syntax",
        "a:dir(rtl) { color: red }": "css.selectors.dir",
        "a { anchor-name: --a }": "css.properties.anchor-name",
        "a { grid-template-rows: subgrid }": "css.properties.grid-template-rows.subgrid",
        "a { user-select: none }": "css.properties.user-select",
        "a { height: 1lh }": "css.types.length.lh",
        "@starting-style { a { color: red } }": "css.at-rules.starting-style",
        "@media (scripting: none) { a { color: red } }": "css.at-rules.media.scripting",
    },
    "page": {
        "[2, 1].toSorted();": "javascript.builtins.Array.toSorted",
        "Promise.withResolvers();": "javascript.builtins.Promise.withResolvers",
        "new Map().keys().map(String);": "javascript.builtins.Iterator.map",
        "(untyped) => untyped.isSubsetOf();": "javascript.builtins.Set.isSubsetOf",
        "new Intl.Segmenter();": "javascript.builtins.Intl.Segmenter",
        "URL.canParse('');": "api.URL.canParse_static",
        "requestIdleCallback(String);": "api.Window.requestIdleCallback",
        "document.querySelector('dialog')?.showPopover();": "api.HTMLElement.showPopover",
        "const { userActivation } = navigator;": "api.Navigator.userActivation",
    },
    "workers": {"new Response().bytes();": "api.Response.bytes"},
    "markup": {
        "<search></search>": "html.elements.search",
        "<p @click=${() => go()} popover></p>": "html.global_attributes.popover",
        "<p @scrollend=${go}></p>": "api.Document.scrollend_event",
    },
}


def test_what_is_too_new_is_found(tmp_path):
    paths = {kind: tmp_path / f"{kind}.{'css' if kind == 'styles' else 'js'}" for kind in TOO_NEW}
    for kind, path in paths.items():
        path.write_text("\n".join(TOO_NEW[kind]))
    found = lacking(**{kind: [path] for kind, path in paths.items()})
    assert set(found) == {feature for samples in TOO_NEW.values() for feature in samples.values()}
    assert found["javascript.builtins.Array.toSorted"]["lacking"] == ["firefox", "firefox_android"]


def test_syntax_that_cannot_be_rewritten_stops_the_build():
    with pytest.raises(MineDuelError, match=r"app\.js:1: .*regular expression"):
        assemble(read_web() | {"app.js": rb"console.log(/[\w--\d]/v)"}, build_runtime())


def test_the_readme_names_the_same_browsers():
    readme = (ROOT / "README.md").read_text("utf-8").lower()
    assert dict(re.findall(r"(safari|chrome|firefox)\s(\d+(?:\.\d+)?)", readme)) == OLDEST
