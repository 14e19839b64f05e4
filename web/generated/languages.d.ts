/** Written by the build: each file of locales/, by its tag. */
declare const languages: Record<string, { name: string; direction: "ltr" | "rtl" }>;
export default languages;
