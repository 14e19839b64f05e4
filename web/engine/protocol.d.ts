/** An entry of `locales/en.ftl`, and what fills its gaps. */
export interface Message {
  id: string;
  args: Record<string, string | number | Message>;
}
