// Prints the figures in docs/path.md, ends with one line of JSON, and exits 1 if a figure is missed.
// Usage: npm run simulate:path -- [--seed 1] [--children 24] [--days 180]
import { parseArgs } from "node:util";
import { z } from "zod";
import { KINDS } from "./path/children";
import { figuresOf, simulate } from "./path/figures";
import { percent, row } from "./table";

const text = { type: "string" } as const;
const whole = (least: number, most: number): z.ZodType<number> =>
  z.coerce.number().int().min(least).max(most);
const parsed = z
  .strictObject({
    seed: whole(0, 1000).default(1),
    children: whole(1, 1000).default(24),
    days: whole(40, 1000).default(180),
  })
  .safeParse(parseArgs({ options: { seed: text, children: text, days: text }, strict: false }).values);
if (!parsed.success) {
  console.error(z.prettifyError(parsed.error));
  process.exit(2);
}

const results = simulate(parsed.data);
const shareOf = (part: number, of: number): string => (of === 0 ? "–" : percent(part / of));

row(
  "Kind",
  "Placed within one",
  "First try",
  "Wrongly known",
  "Stages on",
  "Stages back",
  "Ever flagged",
  "Days flagged",
  "Days over five in hand",
  "Days ending on a miss",
);
for (const kind of KINDS) {
  const seen = results.byKind[kind];
  row(
    kind,
    percent(results.placed[kind]),
    shareOf(seen.right, seen.stones),
    shareOf(seen.wronglyKnown, seen.calledKnown),
    (seen.movedOn / seen.children).toFixed(1),
    (seen.movedBack / seen.children).toFixed(1),
    shareOf(seen.flaggedEver, seen.children),
    shareOf(seen.daysWithConcern, seen.days),
    String(seen.daysOverFiveInHand),
    String(seen.daysEndingOnMiss),
  );
}

const figures = figuresOf(results);
const missed = figures.filter(({ reached }) => !reached).map(({ name }) => name);
const measured = Object.fromEntries(figures.map((figure) => [figure.name, figure.measured]));
const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(3)) : value;
console.log(JSON.stringify({ ...parsed.data, ...measured, missed }, rounded));
process.exitCode = missed.length === 0 ? 0 : 1;
