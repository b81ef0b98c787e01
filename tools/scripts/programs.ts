// Fetches the programs that the slower tests need.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";

/** False unless this is root on Debian and they were installed. */
export function installFromDebian(packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !fs.existsSync("/etc/debian_version")) return false;
  const states = spawnSync("dpkg-query", ["--show", "--showformat=${db:Status-Status} ", ...packages]);
  if (states.stdout.toString() === "installed ".repeat(packages.length)) return true;
  console.log(`Installing Debian's ${packages.join(", ")}.`);
  const install = `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages.join(" ")}`;
  return spawnSync(`apt-get update -qq && ${install}`, { shell: true, stdio: "inherit" }).status === 0;
}

/** Puts conda-forge's Node in the new folder `prefix`. Needs micromamba. */
export function installNode(prefix: string, major: string, platform?: "win-64"): void {
  const where = [
    "--prefix",
    prefix,
    "--channel",
    "conda-forge",
    ...(platform ? ["--platform", platform] : []),
  ];
  execFileSync("micromamba", ["create", "--quiet", "--yes", ...where, `nodejs=${major}`], {
    stdio: "inherit",
  });
}
