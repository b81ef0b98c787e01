import { buildIfNeeded } from "@/lib/cli/build";
import { commandsByGame } from "./child";
import type { Figures } from "./measure";
import { PARTS } from "./parts";
import { report } from "./report";
import { Sites } from "./sites";

const named = process.argv.slice(2);
if (named.some((name) => !(name in PARTS))) {
  console.error(`Name no part to run the usual ones, or some of: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}
const chosen = Object.entries(PARTS).filter(([name, { onlyByName }]) =>
  named.length === 0 ? !onlyByName : named.includes(name),
);

const sites = new Sites();
process.once("SIGINT", () => void sites.dispose().finally(() => process.exit(130)));
try {
  await buildIfNeeded();
  const start = performance.now();
  const minutes = (): number => (performance.now() - start) / 60_000;
  console.error("Filling the databases");
  const used = chosen.flatMap(([, { needs }]) => needs);
  await sites.fill(used);
  // So that they are at rest by the time that their memory is read.
  for (const name of used.filter((each) => each.endsWith("school"))) await sites.get(name);
  const figures: Figures = {};
  for (const [name, { needs, measure }] of chosen) {
    console.error(`${name} (${minutes().toFixed(1)} min)`);
    try {
      const needed = [];
      for (const each of needs) needed.push(await sites.get(each));
      const measured = await measure(sites, ...needed);
      console.error("   ", JSON.stringify(measured));
      Object.assign(figures, measured);
    } catch (error) {
      // One part's failure should not cost the time that the others took.
      process.exitCode = 1;
      console.error(error);
    }
  }
  for (const [game, commands] of commandsByGame) figures[`${game}Commands`] = commands;
  report({ ...figures, answersStored: await sites.stopAndCount(), minutes: minutes() });
} finally {
  await sites.dispose();
}
