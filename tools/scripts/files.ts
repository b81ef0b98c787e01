import fs from "node:fs";
import path from "node:path";

/** Every file below `folder`, as a relative path with forward slashes. */
export function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.lstatSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"));
}

export function sizeInMegabytes(folder: string): number {
  const bytes = filesIn(folder).reduce((sum, name) => sum + fs.statSync(path.join(folder, name)).size, 0);
  return Math.ceil(bytes / 1e6);
}
