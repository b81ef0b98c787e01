import fc from "fast-check";
import { expect } from "../support/server";
import { attempt, methodOf, prepare, test } from "./requests";
import { ROWS } from "./table";

const tag = { tag: "@guards" };
const SEED = 7;

const oddText = fc.oneof(
  fc.constantFrom(
    "",
    " ",
    "\0",
    "\ud800",
    "'; --",
    "%",
    "__proto__",
    "constructor",
    "<b>",
    "2026-02-30",
    "0000-00-00",
    "-1",
    "1e99",
    "9".repeat(300),
    "00000000-0000-4000-8000-000000000000",
  ),
  fc.string({ unit: "binary" }),
);
const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(-1, 0, 0.5, 2 ** 31, 2 ** 53, null, true, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);
/** No field of any form is three lists deep. */
const neverValid = oddValue.map((value) => [[[value]]]);

type Json = Record<string, unknown>;

/** Copies of `body`, each with one field, at any depth, replaced. */
function spoiled(body: unknown, junk: () => unknown): unknown[] {
  if (typeof body !== "object" || body === null) return [];
  return Object.entries(body).flatMap(([key, value]) =>
    [junk(), ...spoiled(value, junk)].map((changed) =>
      Object.assign(structuredClone(body) as Json, { [key]: changed }),
    ),
  );
}

function source<T>(arbitrary: fc.Arbitrary<T>) {
  const values = fc.sample(arbitrary, { seed: SEED, numRuns: 997 });
  let next = 0;
  return () => values[next++ % values.length];
}

/** Kilobytes that pass the limit of each route that has its own. */
const LARGE_BODIES = [
  ["/admin/import", 31 * 1024],
  ["/import", 8 * 1024],
  ["/new-year", 3 * 1024],
] as const;

const writes = ROWS.filter((row) => methodOf(row) !== "GET");

test("a malformed or oversized form gets a reason, and nothing is stored", tag, async ({ school }) => {
  const junk = source(neverValid);
  const prepared = (await prepare(school, writes)).filter(({ details }) => details.body);
  const before = await school.stored();
  for (const { row, details, user } of prepared) {
    const whole = JSON.stringify(details.body);
    const padding = " ".repeat(1024 * (LARGE_BODIES.find(([route]) => row.route.includes(route))?.[1] ?? 65));
    for (const body of [
      whole.slice(0, -1),
      "null",
      "[]",
      "7",
      "\0",
      whole + padding,
      ...spoiled(details.body, junk),
    ]) {
      const { status, text } = await attempt(school, user, row, { ...details, body });
      const label = `${row.route} with ${JSON.stringify(body).slice(0, 150)}: ${text.slice(0, 150)}`;
      expect.soft([400, 403, 413], label).toContain(status);
      expect.soft(text, label).toMatch(/^\{"error":"./);
    }
  }
  expect(await school.stored()).toEqual(before);
});

test("a malformed command is refused, and nothing is stored", tag, async ({ school }) => {
  const row = ROWS.find(({ route }) => route.endsWith("/commands"))!;
  const junk = source(oddValue);
  // No table is at this version or prompt, so even a command that stays well formed must be turned down.
  const [version, prompt] = [9999, 9999];
  const commands = [
    { type: "roll", version, keep: [0], faces: [1] },
    { type: "stop", version },
    { type: "pick", version, category: "ones" },
    { type: "answer", prompt, step: 99, entry: { type: "number", typed: "7" } },
    { type: "hint", prompt, step: 99 },
    { type: "botMove", version },
    { type: "handToBot", version },
    { type: "takeBack" },
  ];
  const before = await school.stored();
  for (const command of [...commands, ...commands, ...commands]) {
    for (const body of spoiled({ id: "a-command-id", seat: 0, ...command }, junk) as Json[]) {
      if ("version" in body && body.version !== version && Number.isInteger(body.version)) continue;
      const { status, text } = await attempt(school, school.users.child, row, { body });
      expect
        .soft(
          status === 400 || (status === 200 && text.includes('"refused"')),
          `${JSON.stringify(body)}: ${text.slice(0, 150)}`,
        )
        .toBe(true);
    }
  }
  expect(await school.stored()).toEqual(before);
});

test("no odd id or query gets a 500", tag, async ({ school }) => {
  test.slow();
  const junk = source(oddText.map((text) => encodeURIComponent(text.toWellFormed()) || "x"));
  const names = [
    "class",
    "error",
    "game",
    "assignment",
    "from",
    "to",
    "student",
    "students",
    "skill",
    "kind",
    "mistake",
    "fact",
    "preset",
    "dice",
    "before",
    "rules",
    "language",
    "set",
    "step",
    "mark",
    "callbackUrl",
    "next",
    "open",
    "page",
  ];
  for (const { row, details, user } of await prepare(school, ROWS)) {
    const ids = [...row.route.matchAll(/\[([^\]]+)\]/g)].map(([, name]) => name);
    const tries = ids.flatMap((name) =>
      [junk(), "%00"].map((id) => ({ ...details, params: { ...details.params, [name]: id } })),
    );
    const queries =
      methodOf(row) === "GET" ? [1, 2, 3].map(() => names.map((name) => `${name}=${junk()}`).join("&")) : [];
    const repeated = queries.slice(0, 1).map((query) => `${query}&${query}`);
    for (const odd of [...tries, ...[...queries, ...repeated].map((query) => ({ ...details, query }))]) {
      const { status, text } = await attempt(school, user, row, odd);
      expect
        .soft(status, `${row.route} with ${JSON.stringify([odd.params, odd.query])}: ${text.slice(0, 100)}`)
        .toBeLessThan(500);
    }
  }
});

// Last, because what is odd but valid is stored.
test("no odd value in any field gets a 500", tag, async ({ school }) => {
  test.slow();
  const junk = source(oddValue);
  for (const { row, details, user } of await prepare(school, writes)) {
    for (const body of [1, 2, 3, 4].flatMap(() => spoiled(details.body, junk))) {
      const { status, text } = await attempt(school, user, row, { ...details, body });
      expect
        .soft(status, `${row.route} with ${JSON.stringify(body).slice(0, 200)}: ${text.slice(0, 100)}`)
        .toBeLessThan(500);
    }
  }
});
