"""Trying relays from a terminal, by running the page's own code in Node."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from mineduel.distance import KINDS, VERSION
from mineduel.site.bundle import built
from mineduel.site.sources import read_web
from mineduel.site.tools import find_node, find_packages, run

_MAIN = b"""
import { Relay } from "./net/relay.js";
import { prove } from "./net/proof.js";

const [kind, ...addresses] = process.argv.slice(2);
const refusals = await Promise.all(addresses.map((it) => prove(new Relay(it), Number(kind))));
process.stdout.write(JSON.stringify(refusals), () => process.exit());
"""


def refusals_of(relays: list[str]) -> dict[str, str]:
    """By relay, why it does not work, or nothing if it does."""
    options: dict[str, object] = {"entryPoints": ["trial.js"], "format": "esm", "target": "node20"}
    [output] = built(read_web() | {"trial.js": _MAIN}, [options], find_packages())
    with TemporaryDirectory() as folder:
        (script := Path(folder, "trial.mjs")).write_bytes(output.content)
        node = find_node(), "--experimental-websocket", script  # Node 20 needs the flag
        said = run("Trying the relays", *node, str(KINDS[VERSION]), *relays)
    return dict(zip(relays, json.loads(said), strict=True))
