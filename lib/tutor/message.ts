/** Words for a child, named by their key in `messages/` so that the page can say them in any language. */
export interface Message {
  key: string;
  values?: Record<string, string | number>;
}
