import { rebuildFactMemory } from "../path/fact-memory";
import { batched } from "../platform/database/batched";
import { prepared } from "../platform/database/prepared";
import { db } from "../platform/db";
import { publishNews, type Topic } from "../platform/topics";
import { dropEmptyTotals } from "./daily-totals";
import { isShared } from "./place";
import type { StoredTable } from "./read-table";
import type { StepRows } from "./rows";
import { stepsStatement, type Step, type StoredStep } from "./steps-statement";

/** The longest that one child's locked row holds up the moves that are stored with theirs. */
const LOCK_TIMEOUT = "50ms";

function listenersOf(before: StoredTable, { table, status }: StepRows): Topic[] {
  // Alone at a table, a child hears of their own moves from the reply. Only its end comes from elsewhere.
  const othersSee = table.state.version > before.state.version && (isShared(table) || status === "ended");
  if (!othersSee) return [];
  const homes =
    status === "playing"
      ? []
      : table.students.flatMap((student): Topic[] => (student ? [`student:${student.id}`] : []));
  return [`table:${table.id}`, ...homes];
}

/** Unlike a total, a fact's memory cannot be worked backwards, so it is rebuilt in the same transaction. */
function takePromptBack(studentId: string, step: Step): Promise<boolean> {
  const { text, values } = stepsStatement([step]);
  return db().$transaction(async (tx) => {
    const [stored] = await tx.$queryRawUnsafe<StoredStep[]>(text, ...values);
    await dropEmptyTotals(tx, studentId);
    if (typeof stored?.fact === "number") await rebuildFactMemory(tx, studentId, stored.fact);
    return stored !== undefined;
  });
}

/** Whether each was stored. */
async function store(steps: readonly Step[], lockTimeout: string | null): Promise<boolean[]> {
  const { name, text, values } = stepsStatement(steps, lockTimeout);
  const stored = await prepared<StoredStep>(name, text, values);
  return steps.map((_, at) => stored.some(({ step }) => step === at + 1));
}

/** Moves that come together share one commit, and so one flush. Null for each if they could not, whosever fault it was. */
const storeTogether = batched<Step, boolean | null>((steps) =>
  steps.length === 1 ? store(steps, null) : store(steps, LOCK_TIMEOUT).catch(() => steps.map(() => null)),
);

async function storeMove(step: Step): Promise<boolean> {
  return (await storeTogether(step)) ?? (await store([step], null))[0]!;
}

/** Stores a move in one statement and tells the other seats. False if another command was stored first. */
export async function storeStep(before: StoredTable, rows: StepRows): Promise<boolean> {
  const step = { ...rows, revision: before.revision };
  const { unhinted, table } = rows;
  if (!(await (unhinted?.empty ? takePromptBack(unhinted.studentId, step) : storeMove(step)))) return false;
  const topics = listenersOf(before, rows);
  if (topics.length > 0) publishNews(table, topics);
  return true;
}
