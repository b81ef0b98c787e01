import { setTimeout as sleep } from "node:timers/promises";
import type { CommandReply, Outcome, TableView, WireCommand } from "@/lib/engine/wire";
import { Browser, Rejected } from "@/simulation/browser";
import { chooseCommand } from "@/simulation/choose";

const CHILDREN = 30;
const PRESETS = ["classicSevens", "yacht", "make10"];
/** Made up. */
const TEACHER = { name: "Drill Teacher", email: "drill@school.test", password: "only for the drill" };

/** A child's own record of one answer, kept apart from the server. */
export interface SentAnswer {
  tableId: string;
  command: Extract<WireCommand, { type: "answer" }>;
  /** Unset until a reply has come. */
  outcome?: Outcome["type"];
}

export const isConfirmed = ({ outcome }: SentAnswer): boolean => outcome === "right" || outcome === "wrong";

interface Student {
  id: string;
  pictures: string[];
}

/** Thirty children who play without a break and, like the play page, send a command again until it gets a reply. */
export class Classroom {
  readonly answers: SentAnswer[] = [];
  private students: Student[] = [];
  private readonly lastConfirmed = new Map<Student, number>();
  private playing: Promise<unknown> = Promise.resolve();
  private failure?: unknown;
  private stopping = false;
  teacher = new Browser("");

  /** `addresses` are the instances; each request goes to any one of them. */
  constructor(public addresses: string[]) {}

  async setUp(setupLink: string): Promise<void> {
    const teacher = new Browser(this.addresses[0]!);
    await teacher.json("POST", "/api/links/redeem", { ...TEACHER, token: setupLink.split("#")[1] });
    await teacher.signIn("password", TEACHER);
    const { id } = await teacher.json<{ id: string }>("POST", "/api/classes", {
      name: "Drill",
      timeZone: "UTC",
    });
    const names = Array.from({ length: CHILDREN }, (_, n) => ({
      givenName: `Child ${n + 1}`,
      familyName: "",
    }));
    const added = await teacher.json<{ students: Student[] }>("POST", `/api/classes/${id}/students`, {
      students: names,
    });
    this.students = added.students;
  }

  /** Everyone signs in, and the children take up their games where they left them. */
  async start(): Promise<void> {
    this.stopping = false;
    this.teacher = await new Browser(this.addresses[0]!).signIn("password", TEACHER);
    const children = this.students.map((student, n) => this.play(student, PRESETS[n % PRESETS.length]!));
    this.playing = Promise.all(children).catch((error: unknown) => (this.failure = error));
    await this.everyoneAnswers();
  }

  /** Each child finishes the request in hand. */
  async stop(): Promise<void> {
    this.stopping = true;
    await this.playing;
    if (this.failure) throw this.failure;
  }

  /** Resolves once every child has had a new answer confirmed. */
  async everyoneAnswers(): Promise<void> {
    const since = Date.now();
    while (this.students.some((student) => (this.lastConfirmed.get(student) ?? 0) < since)) {
      if (this.failure) throw this.failure;
      if (Date.now() - since > 120_000)
        throw new Error("Some children could not play on within two minutes.");
      await sleep(50);
    }
  }

  private async untilAnswered<T>(device: Browser, request: () => Promise<T>): Promise<T> {
    for (;;) {
      device.address = this.addresses[Math.floor(Math.random() * this.addresses.length)]!;
      try {
        return await request();
      } catch (error) {
        if (error instanceof Rejected && error.status < 500) throw error;
        await sleep(200 + Math.random() * 400);
      }
    }
  }

  private async play(student: Student, preset: string): Promise<void> {
    const device = new Browser("");
    const call = <T>(method: string, path: string, body?: object): Promise<T> =>
      this.untilAnswered(device, () => device.json<T>(method, path, body));
    await this.untilAnswered(device, () =>
      device.signIn("pictures", { studentId: student.id, pictures: student.pictures }),
    );

    while (!this.stopping) {
      const { id: tableId } = await call<{ id: string }>("POST", "/api/tables", { preset });
      let view = await call<TableView>("GET", `/api/tables/${tableId}`);
      for (let command; !this.stopping && (command = chooseCommand(view, Math.random));) {
        const answer: SentAnswer | null = command.type === "answer" ? { tableId, command } : null;
        if (answer) this.answers.push(answer);
        const reply = await call<CommandReply>("POST", `/api/tables/${tableId}/commands`, command);
        view = reply.view;
        if (answer) answer.outcome = reply.outcome.type;
        if (answer && isConfirmed(answer)) this.lastConfirmed.set(student, Date.now());
        await sleep(50 + Math.random() * 300);
      }
    }
  }
}
