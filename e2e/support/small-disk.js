// Preloaded into Pipsum, since a small disk of its own would need root. The disk then has as many megabytes
// free as the file `free-megabytes` in the data folder says.
import fs from "node:fs";
import path from "node:path";

const { statfsSync } = fs;

fs.statfsSync = (folder) => {
  const file = path.join(folder, "free-megabytes");
  const megabytes = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  return megabytes ? { blocks: 1e6, bavail: Number(megabytes), bsize: 2 ** 20 } : statfsSync(folder);
};
