// Runs esbuild on sources held in memory. Usage: node bundle.mjs NODE_MODULES < job.json
// The job has `sources` in base64 by path, and `builds`, each a set of esbuild's options.
// It prints each output by name: its content in base64, and what it imports statically.
import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import { json } from "node:stream/consumers";

const [packages] = process.argv.slice(2);
const root = dirname(packages);
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild"));
const { sources, builds } = await json(process.stdin);

const fromMemory = {
  name: "memory",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, importer, namespace, kind }) => {
      if (namespace !== "web" && kind !== "entry-point") return undefined;
      const places = [posix.join(posix.dirname(importer), path), `${path}.json`];
      const found = places.find((place) => Object.hasOwn(sources, place));
      return found ? { path: found, namespace: "web" } : undefined;
    });
    build.onLoad({ filter: /./, namespace: "web" }, ({ path }) => ({
      contents: Buffer.from(sources[path], "base64"),
      loader: "default",
      resolveDir: root,
    }));
  },
};

async function outputsOf(options) {
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    plugins: [fromMemory],
    // Paths go into the names of chunks, which must not depend on where the packages lie.
    absWorkingDir: root,
    preserveSymlinks: true,
    tsconfigRaw: {},
    outdir: "out",
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  return Object.entries(metafile.outputs).map(([path, { imports }]) => {
    const { contents } = outputFiles.find((file) => file.path === join(root, path));
    const needed = imports.filter(({ kind }) => kind === "import-statement");
    return {
      name: posix.basename(path),
      content: Buffer.from(contents).toString("base64"),
      imports: needed.map((each) => posix.basename(each.path)),
    };
  });
}

try {
  console.log(JSON.stringify((await Promise.all(builds.map(outputsOf))).flat()));
} catch (error) {
  const { text, location } = error.errors?.[0] ?? { text: error.message };
  console.error(location ? `${location.file.replace(":", "/")}:${location.line}: ${text}` : text);
  process.exitCode = 1;
}
