// Fills the database that the settings name. It is a process of its own, so that two can be filled at once.
import { prepareDatabase, withDatabase } from "@/lib/cli/open-database";
import { readSettings } from "@/lib/cli/settings";
import { seed, type Size } from "./seed";

const settings = readSettings(process.env);
await withDatabase(settings, async (url) => {
  await prepareDatabase(url, settings);
  await seed(process.env.SIZE as Size);
});
