import { HttpUser } from "@/tools/http-user";
import { freePort } from "@/tools/scripts/launch";
import { alternate, type Figures } from "./measure";
import type { Site } from "./site";
import { launchScript, type Database, type Sites } from "./sites";

const CLIENTS = 30;
/** A client takes turns among several children, because one account would hit the limit on requests. */
const ACCOUNTS_EACH = 5;
const SECONDS = 4;
const A_COMMAND = { id: "0123456789abcdef", type: "roll", seat: 0, version: 0 };

type Request = (client: number, turn: number) => Promise<unknown>;

/** Requests a second, with each client sending its next as soon as it has a reply. */
async function rateOf(request: Request, seconds = SECONDS): Promise<number> {
  const start = performance.now();
  let replies = 0;
  const run = async (_: unknown, client: number): Promise<void> => {
    for (let turn = 0; performance.now() - start < seconds * 1000; turn++, replies++)
      await request(client, turn);
  };
  await Promise.all(Array.from({ length: CLIENTS }, run));
  return (replies * 1000) / (performance.now() - start);
}

/** Runs the request unmeasured first, so that no measurement includes the time that the server takes to warm up. */
async function warmed(request: Request, seconds = SECONDS): Promise<() => Promise<number>> {
  await rateOf(request, seconds);
  return () => rateOf(request);
}

async function commandsAt(site: Site): Promise<() => Promise<number>> {
  const children = await site.seat(CLIENTS * ACCOUNTS_EACH);
  const move: Request = (client, turn) => children[client * ACCOUNTS_EACH + (turn % ACCOUNTS_EACH)]!.move();
  // Three games are more code than one route, and take twice as long to reach their speed.
  return warmed(move, 2 * SECONDS);
}

/** The bare server is always on PostgreSQL. */
export async function throughput(database: Database, site: Site, sites: Sites): Promise<Figures> {
  const port = await freePort();
  const data = await sites.dataFor("postgres", `bare_${database}`);
  const server = launchScript("tools/bench/bare-server.ts", { ...data, PORT: String(port) });
  try {
    await server.prints("listening");
    const [user, nobody] = [new HttpUser({ port }), site.newUser()];
    const rounds = await alternate({
      empty: await warmed(() => nobody.call("POST", "/api/ping", A_COMMAND)),
      commands: await commandsAt(site),
      bare: await warmed((client) => user.call("POST", `/${client}`, A_COMMAND)),
    });
    return {
      [`${database}VsBare`]: rounds.ratio("commands", "bare"),
      [`${database}VsEmpty`]: rounds.ratio("commands", "empty"),
      [`${database}CommandsPerSecond`]: rounds.median("commands"),
      barePerSecond: rounds.median("bare"),
      emptyPerSecond: rounds.median("empty"),
    };
  } finally {
    await server.stop();
  }
}
