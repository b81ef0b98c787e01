import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Server } from "./server";

/** The settings of a server whose clock `setHoursAhead` can move. */
export const MOVABLE_CLOCK = { NODE_OPTIONS: `--import=${pathToFileURL("e2e/support/later.js")}` };

export function setHoursAhead({ dataDir }: Server, hours: number) {
  // Renamed into place, since the server reads it at any moment.
  fs.writeFileSync(path.join(dataDir, "hours-ahead.new"), String(hours));
  fs.renameSync(path.join(dataDir, "hours-ahead.new"), path.join(dataDir, "hours-ahead"));
}
