import { isDeepStrictEqual } from "node:util";
import { replay } from "@/lib/engine/replay";
import type { Setup } from "@/lib/engine/state";
import { checkBackup, readBatches } from "@/lib/server/backup/format";
import { gameAt } from "@/lib/server/play/game-at";
import type { SentAnswer } from "./classroom";

/** A row of a backup, each value as text. */
export type Row = Record<string, string>;
export type Stored = Record<"Table" | "Command" | "Prompt" | "Attempt" | "DailyTotal" | "FactMemory", Row[]>;

export interface Findings {
  lost: number;
  duplicated: number;
  /** Tables whose log does not replay to their state, plus one if the daily totals or the facts' memory differ from the prompts. */
  inconsistent: number;
}

export async function readStored(backup: string): Promise<Stored> {
  const { columns } = await checkBackup(backup);
  const stored: Stored = { Table: [], Command: [], Prompt: [], Attempt: [], DailyTotal: [], FactMemory: [] };
  for await (const { table, rows } of readBatches(backup)) {
    const named = rows.map((row) =>
      Object.fromEntries(columns[table]!.map((name, i) => [name, row[i] ?? ""])),
    );
    stored[table as keyof Stored]?.push(...named);
  }
  return stored;
}

function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}

function replays(table: Row, commands: Row[]): boolean {
  const setup = JSON.parse(table.setup!) as Setup;
  const log = commands
    .toSorted((a, b) => Number(a.revision) - Number(b.revision))
    .map(({ body, rolled }) => ({
      command: JSON.parse(body!),
      rolled: (rolled!.match(/\d+/g) ?? []).map(Number),
    }));
  try {
    const state: unknown = JSON.parse(JSON.stringify(replay(gameAt(setup), setup, log)));
    return log.length === Number(table.revision) && isDeepStrictEqual(state, JSON.parse(table.state!));
  } catch {
    return false;
  }
}

function totalsAgree({ DailyTotal, Prompt }: Stored): boolean {
  const sum = (suffix: string): number =>
    DailyTotal.flatMap((row) => Object.entries(row)).reduce(
      (all, [name, value]) => all + (name.endsWith(suffix) ? Number(value) : 0),
      0,
    );
  const counted = Prompt.filter((prompt) => prompt.counted === "true");
  return (
    sum("Asked") === counted.length &&
    sum("Right") === counted.filter(({ firstTry }) => firstTry === "true").length
  );
}

function memoryAgrees({ FactMemory, Prompt }: Stored): boolean {
  const keyOf = ({ studentId, fact }: Row): string => `${studentId} ${fact}`;
  const evidence = Prompt.filter(
    ({ fact, counted, placement }) => fact && [counted, placement].includes("true"),
  );
  return isDeepStrictEqual(
    new Map(FactMemory.map((row) => [keyOf(row), Number(row.asked)])),
    new Map([...groupBy(evidence, keyOf)].map(([key, prompts]) => [key, prompts.length])),
  );
}

/**
 * Compares a backup with the children's own records. Each answer in `settled` had left its outbox before the backup
 * began, so it must be stored. `sent` adds those sent while the backup ran, which may be stored, but only once.
 */
export function audit(stored: Stored, settled: SentAnswer[], sent: SentAnswer[]): Findings {
  const promptOf = ({ tableId, command }: SentAnswer): string =>
    `${tableId} ${command.seat} ${command.prompt}`;
  const attempts = groupBy(stored.Attempt, ({ tableId, seat, number }) => `${tableId} ${seat} ${number}`);
  const firstTries = new Set(
    stored.Prompt.filter(({ firstTry }) => firstTry === "true").map(
      ({ tableId, seat, number }) => `${tableId} ${seat} ${number}`,
    ),
  );
  const logged = new Set(stored.Command.map(({ tableId, id }) => `${tableId} ${id}`));

  let lost = 0;
  for (const [prompt, answers] of groupBy(settled, promptOf)) {
    lost += answers.filter(({ tableId, command, outcome }, index) => {
      const attempt = attempts.get(prompt)?.find((row) => Number(row.try) === index + 1);
      return (
        !logged.has(`${tableId} ${command.seat}:${command.id}`) ||
        attempt?.correct !== String(outcome === "right") ||
        // An answer at step 0 came before any hint or other try, so it alone decides the first try.
        (command.step === 0 && firstTries.has(prompt) !== (outcome === "right"))
      );
    }).length;
  }

  const possible = groupBy(sent, promptOf);
  let duplicated = 0;
  for (const [prompt, rows] of attempts)
    duplicated += Math.max(0, rows.length - (possible.get(prompt)?.length ?? 0));

  const logs = groupBy(stored.Command, ({ tableId }) => tableId!);
  const broken = stored.Table.filter((table) => !replays(table, logs.get(table.id!) ?? []));
  return {
    lost,
    duplicated,
    inconsistent: broken.length + (totalsAgree(stored) && memoryAgrees(stored) ? 0 : 1),
  };
}
