// Makes a download: the package, a Node program and a script that starts them, in one archive.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Option, program } from "commander";
import { zipSync } from "fflate";
import * as tar from "tar";
import { DOWNLOAD_MARK, version } from "@/lib/cli/installation";
import { filesIn, sizeInMegabytes } from "./files";

const MOST_MEGABYTES = 250;

const PLATFORMS = {
  linux: { node: "node", magic: "\x7fELF", starter: "pipsum", lineEnd: "\n", ending: "linux.tar.gz" },
  win32: { node: "node.exe", magic: "MZ", starter: "pipsum.cmd", lineEnd: "\r\n", ending: "windows.zip" },
};

interface Flags {
  platform: keyof typeof PLATFORMS;
  node: string;
  out: string;
  build: boolean;
}

const flags = program
  .name("npm run bundle --")
  .addOption(new Option("--platform <name>").choices(Object.keys(PLATFORMS)).makeOptionMandatory())
  .requiredOption("--node <file>", "the Node program for that platform, 20.19 or later")
  .requiredOption("--out <folder>", "where to write the archive")
  .option("--no-build", "use what the last `npm pack` or `npm run bundle` left in dist")
  .parse()
  .opts<Flags>();
const platform = PLATFORMS[flags.platform];
// npm runs scripts in the project's folder and says here where it was called from.
const asTyped = (file: string): string => path.resolve(process.env.INIT_CWD ?? ".", file);

const draft = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-bundle-"));
process.on("exit", () => fs.rmSync(draft, { recursive: true, force: true }));

/** Node keeps the same place in every release, because the firewall remembers its answer by the program's path. */
function addNode(file: string): void {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) program.error(`There is no file ${file}.`);
  const bytes = fs.readFileSync(file);
  if (bytes.toString("latin1", 0, platform.magic.length) !== platform.magic)
    program.error(`${file} is not a program for ${flags.platform}.`);
  const copy = path.join(draft, "node", platform.node);
  fs.mkdirSync(path.dirname(copy));
  fs.writeFileSync(copy, bytes, { mode: 0o755 });
  if (flags.platform === process.platform && spawnSync(copy, ["--version"]).status !== 0)
    program.error(`${file} does not run away from its own folder, so use the build from nodejs.org.`);
}

/** Each build has a folder of its own, so that unpacking it over another never mixes their files. */
async function addPipsum(): Promise<string> {
  const folder = `app-${Math.floor(fs.statSync("dist/cli/main.js").mtimeMs / 1000).toString(36)}`;
  const { files } = JSON.parse(fs.readFileSync("package.json", "utf8")) as { files: string[] };
  for (const name of ["package.json", ...files])
    await fs.promises.cp(name, path.join(draft, folder, name), { recursive: true });
  fs.writeFileSync(path.join(draft, folder, DOWNLOAD_MARK), JSON.stringify({ platform: flags.platform }));
  return folder;
}

function addFromTemplate(name: string, appFolder: string, mode: number): void {
  const text = fs.readFileSync(path.join("tools/scripts/download", name), "utf8");
  const filled = text.replaceAll("APP_FOLDER", appFolder).replace(/\r?\n/g, platform.lineEnd);
  fs.writeFileSync(path.join(draft, name), filled, { mode });
}

async function writeArchive(file: string): Promise<void> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if (flags.platform === "linux")
    return tar.create({ file, cwd: draft, gzip: true, portable: true }, fs.readdirSync(draft));
  const entries = filesIn(draft).map((name) => [name, fs.readFileSync(path.join(draft, name))] as const);
  fs.writeFileSync(file, zipSync(Object.fromEntries(entries)));
}

addNode(asTyped(flags.node));
if (flags.build) await import("./make-dist");
const appFolder = await addPipsum();
addFromTemplate(platform.starter, appFolder, 0o755);
addFromTemplate("README.txt", appFolder, 0o644);

const megabytes = sizeInMegabytes(draft);
if (megabytes >= MOST_MEGABYTES)
  program.error(`The download would unpack to ${megabytes} MB, and must stay under ${MOST_MEGABYTES}.`);
const archive = path.join(asTyped(flags.out), `pipsum-${version}-${platform.ending}`);
await writeArchive(archive);
console.log(`Wrote ${archive}, which unpacks to ${megabytes} MB.`);
