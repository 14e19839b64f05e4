// Runs pytest inside Pyodide under Node, on a given build of its WebAssembly.
// Usage: node in_pyodide.mjs SETTINGS_AS_JSON. The last line printed is the outcome, as JSON.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { indexURL, wasm, glue, hook, mounts, script, flag } = JSON.parse(process.argv[2]);

const [noting, entered] = new Function(`${hook}; return [noting, entered]`)();
const { instantiate } = WebAssembly;
const ours = await WebAssembly.compile(readFileSync(wasm));
WebAssembly.instantiate = async (_, imports) => {
  WebAssembly.instantiate = instantiate;
  return { module: ours, instance: await noting(ours, imports) };
};

const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
const createPyodideModule = (await import(pathToFileURL(glue).href)).default;
const pyodide = await loadPyodide({ indexURL, createPyodideModule });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
let status = null;
try {
  status = pyodide.runPython(script);
} catch (error) {
  console.error(error.message);
}
console.log(
  JSON.stringify({ status, trapped: !!pyodide._module.HEAPU8[flag], entered: entered() }),
);
process.exit();
