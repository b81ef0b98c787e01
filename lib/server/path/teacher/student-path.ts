import { factStates, type Supports } from "@/lib/path/fact-state";
import type { ChildFact } from "@/lib/reports/facts";
import type { Actor } from "../../accounts/actor";
import { isGivenTo } from "../../assignments/open-assignments";
import { currentPath } from "../../assignments/path-input";
import { requireStudentOf } from "../../classes/access";
import { db } from "../../platform/db";
import { readPath, type OwnRange, type StoredPath } from "../read-path";
import { whereaboutsOf, type Whereabouts } from "./whereabouts";

export interface StudentPlace extends Whereabouts {
  /** What the child is called in a sentence. */
  name: string;
  firstStage: number;
  lastStage: number;
  ownRange: OwnRange;
}

export interface StudentPath {
  /** Null for a child who is not on the path. Their facts are kept all the same. */
  place: StudentPlace | null;
  supports: Supports;
  /** Only those that were asked. */
  facts: ChildFact[];
}

export function factsOf({ facts, supports }: StoredPath): ChildFact[] {
  const stateOf = factStates(facts, supports);
  return [...facts].map(([fact, { asked, right, lastOn, missedOn }]) => {
    const state = stateOf(fact);
    return { fact, state, asked, right, lastOn, missed: state === "learning" && missedOn !== null };
  });
}

export async function studentPath(actor: Actor, studentId: string, now = new Date()): Promise<StudentPath> {
  const { id, nickname, givenName } = await requireStudentOf(actor, studentId, "read");
  const path = await readPath(id, now);
  const assignment = path.leading && (await currentPath(db(), path.leading.classId));
  const { firstStage, lastStage, ownRange, supports } = path;
  const place =
    assignment && isGivenTo(assignment, id)
      ? { ...whereaboutsOf(path), name: nickname ?? givenName, firstStage, lastStage, ownRange }
      : null;
  return { place, supports, facts: factsOf(path) };
}
