/** Written by the build: the text of locales/en.ftl, less its comments. */
declare const source: string;
export default source;
