import path from "node:path";
import { root } from "@/lib/cli/installation";
import { HttpUser } from "@/tools/http-user";
import { freePort, Launch } from "@/tools/scripts/launch";
import { alternate, type Figures } from "./measure";
import type { Site } from "./site";

const CLIENTS = 30;
/** A client takes turns among several children, because one account would hit the limit on requests. */
const ACCOUNTS_EACH = 5;
const SECONDS = 5;
const A_COMMAND = { id: "0123456789abcdef", type: "roll", seat: 0, version: 0 };

type Request = (client: number, turn: number) => Promise<unknown>;

/** Requests a second, with each client sending its next as soon as it has a reply. */
async function rateOf(request: Request): Promise<number> {
  const start = performance.now();
  let replies = 0;
  const run = async (_: unknown, client: number): Promise<void> => {
    for (let turn = 0; performance.now() - start < SECONDS * 1000; turn++, replies++)
      await request(client, turn);
  };
  await Promise.all(Array.from({ length: CLIENTS }, run));
  return (replies * 1000) / (performance.now() - start);
}

/** Runs the request unmeasured first, so that no measurement includes the time that the server takes to warm up. */
async function warmed(request: Request): Promise<() => Promise<number>> {
  await rateOf(request);
  return () => rateOf(request);
}

async function ratesAt(site: Site): Promise<Record<"empty" | "commands", () => Promise<number>>> {
  const children = await site.seat(CLIENTS * ACCOUNTS_EACH);
  const nobody = site.newUser();
  return {
    empty: await warmed(() => nobody.call("POST", "/api/ping", A_COMMAND)),
    commands: await warmed((client, turn) =>
      children[client * ACCOUNTS_EACH + (turn % ACCOUNTS_EACH)]!.move(),
    ),
  };
}

export async function embeddedThroughput(site: Site): Promise<Figures> {
  const rounds = await alternate(await ratesAt(site));
  return {
    embeddedVsEmpty: rounds.ratio("commands", "empty"),
    embeddedCommandsPerSecond: rounds.median("commands"),
  };
}

export async function postgresThroughput(site: Site, bareDatabaseUrl: string): Promise<Figures> {
  const port = await freePort();
  const command = [process.execPath, path.join(root, "tools/scripts/run.js"), "tools/bench/bare-server.ts"];
  const server = new Launch([], { PORT: String(port), DATABASE_URL: bareDatabaseUrl }, command);
  try {
    await server.prints("listening");
    const user = new HttpUser({ port });
    const bare = await warmed((client) => user.call("POST", `/${client}`, A_COMMAND));
    const rounds = await alternate({ ...(await ratesAt(site)), bare });
    return {
      postgresVsEmpty: rounds.ratio("commands", "empty"),
      postgresVsBare: rounds.ratio("commands", "bare"),
      postgresCommandsPerSecond: rounds.median("commands"),
      emptyPerSecond: rounds.median("empty"),
    };
  } finally {
    await server.stop();
  }
}
