import { poolFacts, type ClassFact } from "@/lib/reports/facts";
import type { Actor } from "../../accounts/actor";
import { authorizeReport } from "../../reports/scope";
import { readClassPaths } from "./read-class-paths";
import { factsOf } from "./student-path";

/** The facts that any child of the class was asked, whether or not the class is on the path. */
export async function classFacts(actor: Actor, classId: string): Promise<ClassFact[]> {
  const { students } = await authorizeReport(actor, classId, {});
  return poolFacts((await readClassPaths(students, new Date())).flatMap(({ path }) => factsOf(path)));
}
