// What a process and its children use, as `ps` and Linux tell it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";

/** `root` and all that descend from it, each with its resident memory. */
function familyOf(root: number): { pid: number; kilobytes: number }[] {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const all = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const from = (id: number): { pid: number; kilobytes: number }[] =>
    all.flatMap(([pid = 0, parent, kilobytes = 0]) =>
      pid === id ? [{ pid, kilobytes }] : parent === id ? from(pid) : [],
    );
  return from(root);
}

export function megabytesOf(root: number): number {
  return familyOf(root).reduce((sum, { kilobytes }) => sum + kilobytes / 1024, 0);
}

const TICK_MS = 10;

/** The processor time used so far, in the user's and the system's part (fields 14 and 15 in proc(5)). Linux only. */
export function processorMsOf(root: number): number {
  return familyOf(root).reduce((sum, { pid }) => {
    const fromState = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
    return sum + (Number(fromState[11]) + Number(fromState[12])) * TICK_MS;
  }, 0);
}

/** The memory of `root` and its children, four times a second while `work` lasts. */
export async function megabytesDuring(root: number, work: Promise<unknown>): Promise<number[]> {
  const samples = [megabytesOf(root)];
  const timer = setInterval(() => samples.push(megabytesOf(root)), 250);
  await work.finally(() => clearInterval(timer));
  return samples;
}
