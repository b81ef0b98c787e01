import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import envPaths from "env-paths";
import { databaseFolder } from "@/lib/server/platform/database/open-embedded";
import { isCheckout, isDownload, root } from "./installation";

/** Where data is kept unless DATA_DIR says otherwise. */
export function defaultDataFolder(): string {
  if (isCheckout) return path.join(root, "data");
  const packageFolder = path.join(os.homedir(), ".pipsum");
  if (!isDownload) return packageFolder;
  // A teacher who moves from the npm package to the download keeps their classes.
  const userFolder = envPaths("pipsum", { suffix: "" }).data;
  return [userFolder, packageFolder].find((folder) => fs.existsSync(databaseFolder(folder))) ?? userFolder;
}
