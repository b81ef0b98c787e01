import { giveWay } from "@/lib/pacing/give-way";
import { GAMES } from "@/lib/games";
import { answerText, questionText, rightAnswerText } from "@/lib/reports/describe-prompt";
import { DICE_NAMES, PART_NAMES, SKILL_NAMES, whyNotCounted } from "@/lib/reports/words";
import { MISTAKE_WORDS, type Mistake } from "@/lib/tutor/mistakes";
import { promptOf, type Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";
import type { Skill } from "@/lib/tutor/skills";
import type { Prompt } from "../generated/client";
import { afterMoves } from "../play/moves-first";
import { prepared } from "../platform/database/prepared";
import { shortNames } from "../students/names";
import { idForExcel, type Cell, type Pages } from "./csv";
import type { ExportJob } from "./export-job";
import { assignmentHeadings } from "./headings";

/** The embedded database has one connection, and a child's move waits for at most one such page. */
export const PROMPTS_A_PAGE = 50;

const HEADINGS = [
  "First name",
  "Last name",
  "Student ID",
  "Time",
  "Assignment",
  "Game",
  "Kind of dice",
  "Table",
  "Prompt",
  "Kind of prompt",
  "Part",
  "Skill",
  "Dice",
  "Question",
  "Right answer",
  "Try",
  "Answer",
  "Correct",
  "Hint step",
  "Milliseconds",
  "Possible mistakes",
  "Counts as asked",
  "Counts as right",
  "Signs in as",
  "Why not counted",
];

interface AttemptRow extends Pick<
  Prompt,
  | "tableId"
  | "number"
  | "at"
  | "game"
  | "assignmentId"
  | "dice"
  | "part"
  | "counted"
  | "firstTry"
  | "hintStep"
> {
  skill: Skill | null;
  question: Question;
  time: string;
  /** The rest are null for a prompt that has had only a hint. */
  try: number | null;
  answer: Answer | null;
  correct: boolean | null;
  milliseconds: number | null;
  mistakes: Mistake[] | null;
}

// A page includes every prompt with the same time as its last one, so the next page can start from a time alone.
// OFFSET 0 stops PostgreSQL from scanning all attempts for the join.
const PAGE_SQL = `
  SELECT prompt."tableId", prompt.number, prompt.at, game, "assignmentId", dice, part, skill, question, counted, "firstTry",
    to_char(coalesce(attempt.at, prompt.at) AT TIME ZONE $3, 'YYYY-MM-DD HH24:MI:SS') AS time,
    try, answer, correct, coalesce(attempt."hintStep", prompt."hintStep") AS "hintStep", attempt.milliseconds, mistakes
  FROM "Prompt" prompt LEFT JOIN LATERAL (
    SELECT * FROM "Attempt" WHERE ("tableId", seat, number) = (prompt."tableId", prompt.seat, prompt.number) OFFSET 0
  ) attempt ON true
  WHERE "studentId" = $1 AND prompt.at > $2 AND prompt.at <= (
    SELECT max(at) FROM (SELECT at FROM "Prompt" WHERE "studentId" = $1 AND at > $2 ORDER BY at LIMIT ${PROMPTS_A_PAGE}) page)
  ORDER BY prompt.at, prompt."tableId", prompt.number, try`;

function cellsOf(row: AttemptRow): Cell[] {
  const { question, answer } = row;
  // A prompt enters accuracy once, on its first row.
  const counts = row.counted && (row.try ?? 1) === 1;
  return [
    GAMES[row.game]?.name ?? row.game,
    DICE_NAMES[row.dice],
    row.tableId,
    row.number,
    promptOf(question).name,
    PART_NAMES[row.part],
    row.skill && SKILL_NAMES[row.skill],
    question.dice.join(" "),
    questionText(question),
    rightAnswerText(question),
    row.try,
    answer ? answerText(question, answer) : "hint only",
    answer && Number(row.correct),
    row.hintStep,
    row.milliseconds,
    (row.mistakes ?? []).map((mistake) => MISTAKE_WORDS[mistake].does).join(" / "),
    Number(counts),
    Number(counts && row.firstTry),
  ];
}

async function* pagesOf(studentId: string, timeZone: string): AsyncGenerator<AttemptRow[]> {
  for (let after = new Date(0); ;) {
    const rows = await afterMoves(() =>
      prepared<AttemptRow>("attempts", PAGE_SQL, [studentId, after, timeZone]),
    );
    const last = rows.at(-1);
    if (!last) return;
    await giveWay();
    yield rows;
    after = last.at;
  }
}

export async function* attemptsFile({ classId, timeZone, students, assignment }: ExportJob): Pages {
  const titles = await assignmentHeadings(classId);
  const titleOf = (id: string | null): string =>
    id === null ? "Free play" : (titles.get(id) ?? "Earlier assignment");

  const signInNames = shortNames(students);

  yield [HEADINGS];
  for (const { id, givenName, familyName, externalId, leftAt } of students) {
    const who = [givenName, familyName, idForExcel(externalId)];
    for await (const rows of pagesOf(id, timeZone)) {
      const wanted = rows.filter(
        (row) => (!assignment || row.assignmentId === assignment) && row.at <= (leftAt ?? row.at),
      );
      yield wanted.map((row) => [
        ...who,
        row.time,
        titleOf(row.assignmentId),
        ...cellsOf(row),
        signInNames.get(id) ?? null,
        row.counted ? null : whyNotCounted(row.question),
      ]);
      if (leftAt && rows.some(({ at }) => at > leftAt)) break;
    }
  }
}
