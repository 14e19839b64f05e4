/** One file of the Python runtime. `path` is relative to the page's bundles. */
export interface RuntimeFile {
  path: string;
  size: number;
  integrity: string;
}

/** Written by the build. */
declare const runtime: {
  platform: import("pyodide").Lockfile["info"];
  files: Record<"loader" | "glue" | "wasm" | "stdlib" | "wheel", RuntimeFile>;
  /** Not needed to play, so fetched apart from the rest. */
  numpy: RuntimeFile;
};
export default runtime;
