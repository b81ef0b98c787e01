export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Prints one row of a Markdown table. */
export const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
