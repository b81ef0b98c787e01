// What a command costs the server at a shared table, where every move is also sent to the other seats.
import { seededRandom } from "@/lib/engine/seeded";
import type { CommandReply, TableView } from "@/lib/engine/wire";
import type { HttpUser } from "@/tools/http-user";
import { chooseCommand } from "@/tools/simulated-child";
import { onViews, type BusyChild } from "./child";
import { alternate, type Figures } from "./measure";
import { processorMsOf } from "./processes";
import { CLASS_SIZE } from "./seed";
import type { Site } from "./site";

const CHILDREN = 28;
/** One that no other part has seated yet. */
const CLASS_USED = 30;
const COMMANDS = 1000;
const GAME = { game: "sevens", rules: { rounds: 20, steps: true, partner: true, groupSize: "pairs" } };

const random = seededRandom(7);

/** A child's device: it knows the table from the replies to its commands, and from its stream. */
class Device {
  view!: TableView;
  close = (): void => {};

  constructor(private readonly user: HttpUser) {}

  async open(tableId: string): Promise<void> {
    this.view = await this.user.call<TableView>("GET", `/api/tables/${tableId}`);
    const hear = (view: TableView): void => {
      if (view.version > this.view.version) this.view = view;
    };
    this.close = await this.user.follow(`/api/tables/${tableId}`, onViews(hear));
  }

  /** The outcome of the child's next command, or null if they have none to send. */
  async move(): Promise<CommandReply["outcome"] | null> {
    const command = chooseCommand(this.view, random);
    if (!command) return null;
    const { outcome, view } = await this.user.call<CommandReply>(
      "POST",
      `/api/tables/${this.view.id}/commands`,
      command,
    );
    if (view.version >= this.view.version) this.view = view;
    return outcome;
  }
}

/** Each child's table, for a new assignment. */
async function tablesFor(teacher: HttpUser, children: BusyChild[], seats: number): Promise<string[]> {
  const address = `/api/classes/${children[0]!.room.id}`;
  await teacher.call("POST", `${address}/tables/end`, {});
  const { id: assignmentId } = await teacher.call("POST", `${address}/assignments`, { ...GAME, games: 1 });
  if (seats === 1)
    return Promise.all(
      children.map(async ({ user }) => (await user.call("POST", "/api/tables", { assignmentId })).id),
    );
  const ids = children.map(({ student }) => student.id);
  const tables = Array.from({ length: CHILDREN / seats }, (_, at) => ids.slice(at * seats, (at + 1) * seats));
  const { tableIds } = await teacher.call<{ tableIds: string[] }>("POST", `${address}/tables`, {
    assignmentId,
    tables,
  });
  return tableIds.flatMap((id) => Array<string>(seats).fill(id));
}

/** The processor time of the web server and the database for each accepted command. The children take turns. */
async function serverMs(
  site: Site,
  databasePid: number,
  children: BusyChild[],
  seats: number,
): Promise<number> {
  const tableIds = await tablesFor(await site.teacherOf(children[0]!.room), children, seats);
  const tables = CHILDREN / seats;
  const devices = children.map(({ user }) => new Device(user));
  for (const [at, device] of devices.entries()) await device.open(tableIds[at]!);
  // One seat of every table, and then the next, so that a device has heard of the last move before it makes its own.
  const inTurn = devices.map((_, at) => devices[(at % tables) * seats + Math.floor(at / tables)]!);

  const used = (): number => processorMsOf(site.pid) + processorMsOf(databasePid);
  const before = used();
  for (let accepted = 0, turn = 0; accepted < COMMANDS; turn++) {
    if (turn > 20 * COMMANDS) throw new Error("The tables have stopped.");
    const outcome = await inTurn[turn % CHILDREN]!.move();
    if (!outcome || outcome.type === "refused") continue;
    accepted++;
    if (outcome.type !== "done") site.otherAttempts++;
  }
  const spent = used() - before;
  for (const device of devices) device.close();
  return spent / COMMANDS;
}

/** The same game, alone and at tables of four, with every child's stream open. */
export async function tablesAgainstSolo(site: Site, databasePid: number): Promise<Figures> {
  const children = await site.seat(CHILDREN, CLASS_USED * CLASS_SIZE);
  const solo = (): Promise<number> => serverMs(site, databasePid, children, 1);
  const tables = (): Promise<number> => serverMs(site, databasePid, children, 4);
  await tables();
  const rounds = await alternate({ solo, tables });
  return { tablesVsSolo: rounds.ratio("tables", "solo"), soloCommandServerMs: rounds.median("solo") };
}
