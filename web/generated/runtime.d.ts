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
  /** Makes the lean `wasm` whole. */
  patch: RuntimeFile;
  /** The length of the mark that begins each `.bin` file. */
  seal: number;
  /** The address that the lean one sets as it traps. */
  trapFlag: number;
  /** What an ordinary game does not need, of the standard library and of the wheel. */
  tails: RuntimeFile[];
  numpy: RuntimeFile;
};
export default runtime;
