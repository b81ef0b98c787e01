import type { ReactNode } from "react";

/** The options of a select, from words by value. */
export function Options({ words }: { words: Record<string, string> }): ReactNode {
  return Object.entries(words).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
