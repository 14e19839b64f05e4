/** Written above sw.js by the build: the site's version, and each file's digest by its path. */
declare const BUILD: { version: string; code: string; files: Record<string, string> };
