import { factText, resultOf } from "@/lib/tutor/facts";
import { stageOfFact } from "@/lib/tutor/stages";
import { readPaths } from "../path/read-path";
import { factsOf } from "../path/teacher/student-path";
import { whereaboutsOf } from "../path/teacher/whereabouts";
import { afterMoves } from "../play/moves-first";
import { shortNames } from "../students/names";
import { idForExcel, type Pages } from "./csv";
import type { ExportJob } from "./export-job";

/** As a keyboard types it, for scripts: `7-3`. A spreadsheet takes that for a date, so the number sentence is beside it. */
function typedFact(fact: number): string {
  return factText(fact).replaceAll(" ", "").replace("−", "-").replace("×", "x");
}

/** A child's memory of a fact is fed by all their work, so the choice of an assignment does not narrow it. */
export async function* factsFile({ students }: ExportJob): Pages {
  yield [
    [
      ...["First name", "Last name", "Student ID", "Fact", "State", "Number sentence", "Stage of fact"],
      ...["Right first try", "Asked", "Last asked", "Stage of student", "Signs in as"],
    ],
  ];
  const [signInNames, now] = [shortNames(students), new Date()];
  for (const { id, givenName, familyName, externalId } of students) {
    const path = (await afterMoves(() => readPaths([id], now))).get(id);
    if (!path || path.facts.size === 0) continue;
    const stage = whereaboutsOf(path).standing?.stage ?? null;
    yield factsOf(path).map(({ fact, state, right, asked, lastOn }) => [
      ...[givenName, familyName, idForExcel(externalId), typedFact(fact), state],
      ...[`${factText(fact)} = ${resultOf(fact)}`, stageOfFact(fact), right, asked, lastOn],
      ...[stage, signInNames.get(id) ?? null],
    ]);
  }
}
