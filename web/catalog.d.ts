// The build writes catalog.js from the engine's own tables.

declare const catalog: {
  fields: Record<
    string,
    Record<string, { cols: number; rows: number; mines: number; needed: number }>
  >;
  defaultFields: Record<string, string>;
  levels: string[];
  defaultLevel: string;
};
export default catalog;
