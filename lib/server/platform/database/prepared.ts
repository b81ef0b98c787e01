// Statements that are planned once for each connection; planning would cost more than running them.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { PoolClient, QueryConfig, QueryResult, QueryResultRow } from "pg";
import { isEmbedded, pool } from "../db";

interface Pipeline {
  statements: QueryConfig[];
  /** In the same order. Each is its own transaction, and fails alone. */
  results: Promise<Promise<QueryResult>[]>;
}

/** A connection that is out of the pool until its last reply. */
interface Loan {
  client: PoolClient;
  batches: number;
  failed: boolean;
}

const shared = globalThis as { pipsumPipeline?: Pipeline; pipsumLoan?: Loan };

// A broken connection also fails its statements, which is where it is reported.
const ignore = (): void => {};

/** The embedded database's one connection takes more while it works, so that it need not idle, unless others wait for it. */
async function borrow(): Promise<Loan> {
  const out = shared.pipsumLoan;
  if (out && !out.failed && isEmbedded() && pool().waitingCount === 0) {
    out.batches++;
    return out;
  }
  const client = (await pool().connect()).on("error", ignore);
  return (shared.pipsumLoan = { client, batches: 1, failed: false });
}

/** Sends the statements in one write. */
function sendAll(loan: Loan, statements: QueryConfig[]): Promise<QueryResult>[] {
  const { client } = loan;
  client.connection.stream.cork();
  const results = statements.map((statement) => client.query(statement));
  client.connection.stream.uncork();
  void Promise.allSettled(results).then((all) => {
    loan.failed ||= all.some(({ status }) => status === "rejected");
    if (--loan.batches > 0) return;
    if (shared.pipsumLoan === loan) shared.pipsumLoan = undefined;
    client.off("error", ignore).release(loan.failed);
  });
  return results;
}

/** A transaction in one round trip, so that it does not hold a connection while the web server is busy with a page. */
export async function atomically(...statements: QueryConfig[]): Promise<QueryResult[]> {
  // After a failure, COMMIT rolls back.
  const all = [{ text: "BEGIN" }, ...statements, { text: "COMMIT" }];
  return (await Promise.all(sendAll(await borrow(), all))).slice(1, -1);
}

/** More statements may be added until a connection is free. */
async function send(statements: QueryConfig[]): Promise<Promise<QueryResult>[]> {
  await nextTurn();
  return sendAll(await borrow().finally(() => (shared.pipsumPipeline = undefined)), statements);
}

/** For a statement that waits for no lock. It shares a round trip with the others that are asked for at the same time. */
export async function pipelined<Row extends QueryResultRow>(
  name: string,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const statements = shared.pipsumPipeline?.statements ?? [];
  const place = statements.push({ name, text, values }) - 1;
  const { results } = (shared.pipsumPipeline ??= { statements, results: send(statements) });
  return (await (await results)[place]!).rows as Row[];
}

export async function prepared<Row extends QueryResultRow>(
  name: string,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  // With one connection, nobody else can hold a lock.
  if (isEmbedded()) return pipelined(name, text, values);
  return (await pool().query<Row>({ name, text, values })).rows;
}
