import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { audit, readStored, type Findings } from "./audit";
import { Classroom, isConfirmed, isSettled } from "./classroom";
import { randomPause } from "./faults";
import type { Instance } from "./instance";

/** One class's run through a series of faults, audited after each. */
export class Drill {
  readonly classroom: Classroom;
  /** The worst that any audit found. Each audit covers the whole run so far. */
  readonly findings: Findings = { lost: 0, duplicated: 0, inconsistent: 0 };
  faults = 0;

  constructor(
    private readonly name: string,
    private readonly folder: string,
    private readonly instance: Instance,
  ) {
    this.classroom = new Classroom([instance]);
  }

  get counts(): { sent: number; confirmed: number; late: number } {
    const { answers } = this.classroom;
    const late = answers.filter((answer) => answer.late).length;
    return { sent: answers.length, confirmed: answers.filter(isConfirmed).length, late };
  }

  /** Causes a fault, waits until every child plays again, and audits. `cause` restarts what it stopped, but repairs nothing. */
  async survive(fault: string, cause: () => Promise<void>): Promise<void> {
    await randomPause(1500);
    await cause();
    this.faults++;
    await this.classroom.everyoneAnswers();
    const { lost, duplicated, inconsistent } = await this.check();
    console.log(
      `${this.name}: ${fault}: ${this.counts.sent} sent, ${lost} lost, ${duplicated} duplicated, ${inconsistent} inconsistent`,
    );
  }

  async openSchool(): Promise<void> {
    await this.instance.start();
    await this.classroom.setUp(/http\S+#\w+/.exec(this.instance.launch.output)![0]);
    await this.classroom.start();
  }

  /** Audits a backup, which the administrator downloads while the children play on. */
  async check(): Promise<Findings> {
    const { answers, teacher } = this.classroom;
    const settled = answers.filter(isSettled);
    const file = path.join(this.folder, "audit.backup");
    teacher.user.server = this.classroom.instances[0]!;
    await pipeline(await teacher.user.open("GET", "/api/admin/backup"), fs.createWriteStream(file));
    const found = audit(await readStored(file), settled, answers);
    for (const key of ["lost", "duplicated", "inconsistent"] as const)
      this.findings[key] = Math.max(this.findings[key], found[key]);
    return found;
  }

  /** Runs `pipsum backup` while the children play, restores it into `target`, and moves the class there. */
  async moveTo(target: Instance): Promise<void> {
    const { classroom } = this;
    const file = path.join(this.folder, `${this.name}.backup`);
    const beforeBackup = new Set(classroom.answers.filter(isSettled));
    await this.instance.runToEnd("backup", file);
    await classroom.stop();
    await this.check();
    await this.instance.launch.stop();

    // Answers given after the backup was taken cannot be in it, so later audits must not count them as lost.
    const saved = new Set((await readStored(file)).Command.map(({ id }) => id));
    const kept = classroom.answers.filter(
      (answer) => beforeBackup.has(answer) || saved.has(`${answer.command.seat}:${answer.command.id}`),
    );
    classroom.answers.splice(0, Infinity, ...kept);

    await target.runToEnd("restore", file);
    await target.start();
    classroom.instances = [target];
    await classroom.start();
  }

  async finish(): Promise<void> {
    await this.classroom.stop();
    await this.check();
  }
}
