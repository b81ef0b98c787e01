import type { Addresses } from "@/lib/server/platform/http/find-addresses";
import { CONNECTION_ADVICE } from "@/lib/server/platform/http/connection-advice";
import type { Settings } from "./settings";

/** What the console says once Pipsum is serving. Each of `notes` is a paragraph, as its lines. */
export function banner(settings: Settings, addresses: Addresses, notes: string[][]): string {
  const places = [
    `  On this computer:     ${addresses.thisComputer}`,
    `  On students' devices: ${addresses.classroom ?? "none, as Pipsum is not on a network"}`,
    `  Data is kept in:      ${settings.DATABASE_URL ? "PostgreSQL" : settings.DATA_DIR}`,
  ];
  // The advice is about a teacher's laptop, so a school's server, which has PUBLIC_URL, does not print it.
  const advice =
    addresses.classroom && !settings.PUBLIC_URL
      ? ["If a student's device cannot open its address:", ...CONNECTION_ADVICE.map((line) => `  - ${line}`)]
      : [];
  const paragraphs = [
    ["Pipsum is ready."],
    places,
    advice,
    ...notes,
    ["Keep this window open while the class plays. Press Ctrl+C to stop."],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `\n${lines.join("\n")}\n`)
    .join("");
}
