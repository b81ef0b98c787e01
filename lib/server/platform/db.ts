import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { applySessionSettings } from "./database/session-settings";
import { PrismaClient, type Prisma } from "../generated/client";

export type Transaction = Prisma.TransactionClient;

interface Connection {
  pool: pg.Pool;
  prisma: PrismaClient;
}

// Kept on `globalThis`: Next loads a copy of this module for each bundle, and the embedded database allows one
// connection.
const shared = globalThis as { pipsumConnection?: Connection };

export function isEmbedded(): boolean {
  return process.env.PIPSUM_EMBEDDED === "1";
}

function connection(): Connection {
  if (!shared.pipsumConnection) {
    const pool = new pg.Pool({
      connectionString: process.env.DATABASE_URL,
      max: isEmbedded() ? 1 : 10,
      idleTimeoutMillis: 0,
      pipeline: true,
      onConnect: applySessionSettings,
    });
    // The pool drops a connection that breaks while idle; without a listener the process would end.
    pool.on("error", () => {});
    const prisma = new PrismaClient({
      adapter: new PrismaPg(pool),
      transactionOptions: { maxWait: 15_000, timeout: 60_000 },
    });
    shared.pipsumConnection = { pool, prisma };
  }
  return shared.pipsumConnection;
}

/** Inside `$transaction` use only its own client: on the embedded database this one would wait forever. */
export function db(): PrismaClient {
  return connection().prisma;
}

/** The pool under `db()`, for the prepared statements of a child's move. */
export function pool(): pg.Pool {
  return connection().pool;
}

export async function disconnect(): Promise<void> {
  const open = shared.pipsumConnection;
  shared.pipsumConnection = undefined;
  await open?.prisma.$disconnect();
  await open?.pool.end();
}
