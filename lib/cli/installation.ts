import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The folder with package.json. This file is two levels below it both as lib/cli and, bundled, as dist/cli. */
export const root = path.resolve(fileURLToPath(import.meta.url), "../../..");

export const isCheckout = fs.existsSync(path.join(root, "lib", "cli", "main.ts"));

/** `npm run bundle` leaves this file in a download, the copy of Pipsum that brings its own Node. */
export const DOWNLOAD_MARK = "download.json";

export const isDownload = fs.existsSync(path.join(root, DOWNLOAD_MARK));

export const { version } = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8")) as {
  version: string;
};

export const nextCommand = path.join(root, "node_modules", "next", "dist", "bin", "next");
