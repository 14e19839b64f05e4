// Runs one Python script inside the Pyodide that the site ships, so that bytecode always matches.
// Usage: node run.mjs PYODIDE STDLIB_ZIP SCRIPT WORK_FOLDER LIBRARY_FOLDER [ARGUMENT...]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, script, work, library, ...args] = process.argv.slice(2);

/** Left to itself, Node would print a megabyte of minified source with the error. */
function fail(/** @type {Error} */ error) {
  console.error(error.message);
  process.exit(1);
}
process.on("uncaughtException", fail);

const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
// These two settings make the compiler's output the same on every run.
const env = { SOURCE_DATE_EPOCH: "1000000000", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
pyodide.mountNodeFS("/work", work);
pyodide.mountNodeFS("/library", library);
pyodide.FS.chdir("/work");
pyodide.runPython(`import sys; sys.argv[1:] = ${JSON.stringify(args)}`);
pyodide.runPython(readFileSync(script, "utf8"));
