// The build writes catalog.js from the engine's own tables.

declare const catalog: {
  fields: Record<
    string,
    Record<string, { cols: number; rows: number; mines: number; needed: number }>
  >;
  defaultFields: Record<string, string>;
  daily: { name: string; field: string; level: string };
  /** The least and the most of a custom field. */
  sides: number[];
  levels: string[];
  defaultLevel: string;
};
export default catalog;
