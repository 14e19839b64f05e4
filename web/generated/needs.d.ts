/** Written by the build: the little that `platform/needs.js` must know with nothing else loaded. */
declare const needs: { words: Record<string, Record<string, string>>; settingsKey: string };
export default needs;
