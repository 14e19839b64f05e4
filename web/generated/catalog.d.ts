/** The engine's own tables, written by the build. */
declare const catalog: import("../engine/protocol.js").Catalog;
export default catalog;
