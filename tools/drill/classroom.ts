import { setTimeout as sleep } from "node:timers/promises";
import type { NewCommand } from "@/lib/client/outbox";
import { pick } from "@/lib/engine/seeded";
import type { Outcome, Seating, TableView, WireCommand } from "@/lib/engine/wire";
import type { SeatingView } from "@/lib/server/seating/view-seating";
import { HttpUser, Rejected, type LocalServer } from "@/tools/http-user";
import { chooseCommand } from "@/tools/simulated-child";
import { chance, Device } from "./device";

const PRESETS = ["classicSevens", "yacht", "make10"];
/** A class of thirty, in each way of seating. */
const TABLES: { seating: Seating; seats: number; count: number }[] = [
  { seating: "solo", seats: 1, count: 12 },
  { seating: "ownDevices", seats: 3, count: 4 },
  { seating: "sharedDevice", seats: 2, count: 3 },
];
/** The share of answers for which the child asks for a hint, and then answers before it arrives. */
const IMPATIENT_SHARE = 0.08;
const TEACHER = { name: "Drill Teacher", email: "drill@school.test", password: "only for the drill" };

/** A child's own record of one answer, made when they send it and kept apart from the server. */
export interface SentAnswer {
  tableId: string;
  command: Extract<WireCommand, { type: "answer" }>;
  /** Unset while the answer waits. `dropped` if it left the outbox with no reply to show. */
  outcome?: Outcome["type"] | "dropped";
  late?: boolean;
}

export const isSettled = ({ outcome }: SentAnswer): boolean => outcome !== undefined;
export const isConfirmed = ({ outcome }: SentAnswer): boolean => outcome === "right" || outcome === "wrong";

interface Student {
  id: string;
  pictures: string[];
}

interface Group {
  seating: Seating;
  preset: string;
  /** Set for a child who follows the path. */
  assignmentId?: string;
  students: Student[];
}

/** Children who play without a break, and a teacher who keeps interrupting them. */
export class Classroom {
  readonly answers: SentAnswer[] = [];
  private groups: Group[] = [];
  private path = "";
  private readonly lastConfirmed = new Map<Student, number>();
  private playing: Promise<unknown> = Promise.resolve();
  private failure?: unknown;
  private stopping = false;
  readonly teacher = new Device(() => this.instances);

  constructor(public instances: LocalServer[]) {}

  async setUp(setupLink: string): Promise<void> {
    const teacher = new HttpUser(this.instances[0]!);
    await teacher.call("POST", "/api/links/redeem", { ...TEACHER, token: setupLink.split("#")[1] });
    await teacher.signIn("password", TEACHER);
    const { id } = await teacher.call("POST", "/api/classes", {
      name: "Drill",
      timeZone: "UTC",
    });
    this.path = `/api/classes/${id}`;
    const tables = TABLES.flatMap((table) => Array<typeof table>(table.count).fill(table));
    const names = Array.from({ length: tables.reduce((all, { seats }) => all + seats, 0) }, (_, n) => ({
      givenName: `Child ${n + 1}`,
      familyName: "",
    }));
    const { students } = await teacher.call<{ students: Student[] }>("POST", `${this.path}/students`, {
      students: names,
    });
    const path = await teacher.call("POST", `${this.path}/assignments`, { path: true, grade: 3 });
    this.groups = tables.map(({ seating, seats }, n) => ({
      seating,
      preset: PRESETS[n % PRESETS.length]!,
      assignmentId: seating === "solo" && n % 2 === 0 ? path.id : undefined,
      students: students.splice(0, seats),
    }));
  }

  /** Everyone signs in, and the children take up their games where they left them. */
  async start(): Promise<void> {
    this.stopping = false;
    await this.teacher.untilAnswered((user) => user.signIn("password", TEACHER));
    const everyone = [this.interrupt(), ...this.groups.map((group) => this.playGames(group))];
    this.playing = Promise.all(everyone).catch((error: unknown) => (this.failure = error));
    await this.everyoneAnswers();
  }

  /** Stops play, and waits until every device has sent all that it holds. */
  async stop(): Promise<void> {
    this.stopping = true;
    await this.playing;
    if (this.failure) throw this.failure;
  }

  /** Resolves once every child has had a new answer confirmed. */
  async everyoneAnswers(): Promise<void> {
    const since = Date.now();
    const students = this.groups.flatMap((group) => group.students);
    while (students.some((student) => (this.lastConfirmed.get(student) ?? 0) < since)) {
      if (this.failure) throw this.failure;
      if (Date.now() - since > 120_000)
        throw new Error("Some children could not play on within two minutes.");
      await sleep(50);
    }
  }

  private async sharedTables(): Promise<SeatingView["tables"]> {
    return (await this.teacher.call<SeatingView>("GET", `${this.path}/tables`)).tables;
  }

  /** Pauses the class, and now and then ends a table or hands its active seat to the computer. */
  private async interrupt(): Promise<void> {
    while (!this.stopping) {
      await this.teacher.call("POST", `${this.path}/pause`, { paused: true });
      await sleep(Math.random() * 800);
      await this.teacher.call("POST", `${this.path}/pause`, { paused: false });
      await sleep(2000 + Math.random() * 3000);
      const tables = (await this.sharedTables()).filter(({ oneDevice }) => !oneDevice);
      const table = pick(tables, Math.random);
      if (!table) continue;
      if (chance(0.3)) await this.teacher.call("POST", `/api/tables/${table.id}/end`, {});
      else await this.teacher.call("POST", `/api/tables/${table.id}/bot`, { seat: table.activeSeat });
    }
  }

  /** The table at which the group is playing. If there is none, the teacher seats them at a new one. */
  private async tableOf({ seating, preset, assignmentId, students }: Group, device: Device): Promise<string> {
    const work = assignmentId ? { assignmentId } : { preset };
    if (seating === "solo") return (await device.call<{ id: string }>("POST", "/api/tables", work)).id;
    const ids = students.map(({ id }) => id);
    for (;;) {
      const table = (await this.sharedTables()).find(({ seats }) => seats[0]?.studentId === ids[0]);
      if (table) return table.id;
      await this.teacher
        .call("POST", `${this.path}/tables`, { preset, seating, tables: [ids] })
        .catch((error) => {
          // 409 means that an earlier try seated them, and only its reply was lost.
          if (!(error instanceof Rejected && error.status === 409)) throw error;
        });
    }
  }

  private async playGames(group: Group): Promise<void> {
    const deviceOwners = group.seating === "sharedDevice" ? group.students.slice(0, 1) : group.students;
    const devices = await Promise.all(
      deviceOwners.map(async ({ id: studentId, pictures }) => {
        const device = new Device(() => this.instances);
        await device.untilAnswered((user) => user.signIn("pictures", { studentId, pictures }));
        return device;
      }),
    );
    while (!this.stopping) {
      const tableId = await this.tableOf(group, devices[0]!);
      await Promise.all(devices.map((device) => this.play(group, device, tableId)));
    }
    await Promise.all(devices.map((device) => device.settle()));
  }

  private async play({ students }: Group, device: Device, tableId: string): Promise<void> {
    const look = (): Promise<TableView> => device.call("GET", `/api/tables/${tableId}`);
    for (let view = await look(); !this.stopping && view.status === "playing";) {
      const command = chooseCommand(view, Math.random);
      // While the child thinks, the table may move on.
      await sleep(command ? 50 + Math.random() * 300 : 400);
      if (command?.type !== "answer") {
        view = (command && (await device.deliver(tableId, [command], () => {})).view) ?? (await look());
        continue;
      }
      const { seat, prompt, step } = command;
      const hints: NewCommand[] = chance(IMPATIENT_SHARE) ? [{ type: "hint", seat, prompt, step }] : [];
      const answer: SentAnswer = { tableId, command };
      this.answers.push(answer);
      const reply = await device.deliver(tableId, [...hints, command], (id) => (command.id = id));
      answer.outcome = reply.outcome?.type ?? "dropped";
      answer.late = reply.outcome && "late" in reply.outcome;
      if (isConfirmed(answer)) this.lastConfirmed.set(students[seat]!, Date.now());
      view = reply.view ?? (await look());
    }
  }
}
