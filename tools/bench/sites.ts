import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Postgres } from "@/tools/scripts/postgres";
import { seedHistory, seedMoreClasses, type SeededClass } from "./seed";
import { Site, type DataSettings } from "./site";

const YEAR_OF_PROMPTS = 200_000;

export type Database = "postgres" | "embedded";

/** `school`: 90 classes, the first with a week of work. `year`: one class with a year of work. `tenfold`: ten such classes. */
const SIZES = {
  school: { classes: 90, history: (room: SeededClass) => seedHistory(room, 0) },
  year: { classes: 1, history: (room: SeededClass) => seedHistory(room, YEAR_OF_PROMPTS) },
  tenfold: {
    classes: 1,
    history: (room: SeededClass) => seedHistory(room, YEAR_OF_PROMPTS).then(() => seedMoreClasses(9)),
  },
};

/** Makes and starts each server when it is first needed, in a temporary folder. */
export class Sites {
  private readonly folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-bench-"));
  private readonly made = new Map<string, Site>();
  private postgres: Promise<Postgres> | undefined;

  async newDatabase(name: string): Promise<string> {
    return (await (this.postgres ??= Postgres.create())).createDatabase(name);
  }

  async dataFor(database: Database, name: string): Promise<DataSettings> {
    const DATA_DIR = path.join(this.folder, name);
    return database === "postgres" ? { DATA_DIR, DATABASE_URL: await this.newDatabase(name) } : { DATA_DIR };
  }

  async get(database: Database, size: keyof typeof SIZES): Promise<Site> {
    const name = `${database}_${size}`;
    const known = this.made.get(name);
    if (known) return known;
    console.error(`  Filling ${name}`);
    const data = await this.dataFor(database, name);
    const site = await Site.create(data, SIZES[size].classes, SIZES[size].history);
    this.made.set(name, site);
    await site.start();
    return site;
  }

  /** Stops every server. Returns the answers given, each of which was found stored. */
  async stopAndCount(): Promise<number> {
    let answers = 0;
    for (const site of this.made.values()) answers += await site.stopAndCount();
    return answers;
  }

  async dispose(): Promise<void> {
    for (const site of this.made.values()) await site.stop();
    await (await this.postgres)?.dispose();
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}
