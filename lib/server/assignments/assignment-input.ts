import { z } from "zod";
import { daySchema } from "@/lib/calendar/days";
import type { Rules } from "@/lib/engine/game";
import { SEATINGS_FOR_DICE } from "@/lib/engine/ways-to-play";
import { STONES } from "@/lib/games";
import { USUAL_MINUTES } from "@/lib/path/child";
import { toDateColumn } from "../classes/days";
import { idSchema, lineSchema } from "../classes/fields";
import type { Transaction } from "../platform/db";
import { DiceKind, Seating, type Assignment } from "../generated/client";
import { invalid } from "../platform/http/refusal";
import { MAX_STUDENTS } from "../students/add-students";
import { studentsIn } from "../students/membership";
import { chooseRules, rulesFields } from "./choose-rules";
import { PATH_TITLE, pathFields } from "./path-input";

export const MAX_TITLE_LENGTH = 80;

function amountSchema(what: string, most: number): z.ZodInt {
  const message = `Ask for 1 to ${most} ${what}.`;
  return z.int(message).min(1, message).max(most, message);
}

export const assignmentSchema = z.object({
  ...rulesFields,
  ...pathFields,
  /** Left out, it is the preset's or the game's name. */
  title: lineSchema("The title", MAX_TITLE_LENGTH).optional(),
  seating: z.enum(Seating).nullish(),
  dice: z.enum(DiceKind).optional(),
  /** With neither of these two, one game. */
  games: amountSchema("games", 50).nullish(),
  questionsPerDay: amountSchema("questions a day", 200).nullish(),
  /** Left out, it is for the whole class, children who join later included. */
  studentIds: z.array(idSchema).min(1, "Choose at least one student.").max(MAX_STUDENTS).nullish(),
  startsOn: daySchema.nullish(),
  dueOn: daySchema.nullish(),
});

export type AssignmentInput = z.infer<typeof assignmentSchema>;

export type Columns = Omit<Assignment, "id" | "classId" | "createdAt" | "closedAt" | "closures" | "rules"> & {
  rules: Rules;
};

const ONLY_FOR_A_GAME = [
  "preset",
  "game",
  "rules",
  "seating",
  "dice",
  "games",
  "questionsPerDay",
  "dueOn",
] as const;
const ONLY_FOR_THE_PATH = ["minutes", "grade", "firstStage", "lastStage"] as const;

export function assignmentColumns(input: AssignmentInput): Columns {
  const strays = (input.path ? ONLY_FOR_A_GAME : ONLY_FOR_THE_PATH).filter(
    (name) => (input[name] ?? null) !== null,
  );
  if (strays.length > 0) {
    const rule = input.path
      ? "The path chooses its own games and has no due date."
      : "Minutes, a grade and stages are for the path, not for a game.";
    throw invalid(`${rule} Leave out: ${strays.join(", ")}.`);
  }
  return input.path ? pathColumns(input) : gameColumns(input);
}

function pathColumns({
  title,
  minutes,
  firstStage,
  lastStage,
  studentIds,
  startsOn,
}: AssignmentInput): Columns {
  return {
    title: title || PATH_TITLE,
    game: STONES,
    preset: null,
    rules: {},
    seating: null,
    dice: "fair",
    games: null,
    questionsPerDay: null,
    minutes: minutes ?? USUAL_MINUTES,
    firstStage: firstStage ?? null,
    lastStage: lastStage ?? null,
    wholeClass: !studentIds,
    startsOn: startsOn ? toDateColumn(startsOn) : null,
    dueOn: null,
  };
}

function gameColumns(input: AssignmentInput): Columns {
  const { game, rules, preset } = chooseRules(input);
  const { dice = "fair", games, questionsPerDay, startsOn, dueOn } = input;
  const seating = input.seating ?? (dice === "fair" && !game.soloOnly ? null : "solo");
  if (game.soloOnly && (seating !== "solo" || dice !== "fair")) {
    throw invalid(`${game.name} is for one player, with fair dice.`);
  }
  if (dice === "practice" && !game.offersPracticeDice) throw invalid(`${game.name} has no practice dice.`);
  if (seating && !SEATINGS_FOR_DICE[dice].includes(seating)) {
    throw invalid(
      dice === "practice"
        ? "Practice dice are for playing alone."
        : "Real dice are for playing alone or on one shared device.",
    );
  }
  if (games && questionsPerDay)
    throw invalid("Ask for a number of games or for questions each day, not both.");
  if (startsOn && dueOn && dueOn < startsOn) throw invalid("The due date is before the start date.");
  return {
    title: input.title || (preset ?? game).name,
    game: game.id,
    preset: preset?.id ?? null,
    rules,
    seating,
    dice,
    games: questionsPerDay ? null : (games ?? 1),
    questionsPerDay: questionsPerDay ?? null,
    minutes: null,
    firstStage: null,
    lastStage: null,
    wholeClass: !input.studentIds,
    startsOn: startsOn ? toDateColumn(startsOn) : null,
    dueOn: dueOn ? toDateColumn(dueOn) : null,
  };
}

export async function checkedStudents(
  tx: Transaction,
  classId: string,
  ids: string[],
): Promise<{ studentId: string }[]> {
  const distinct = [...new Set(ids)];
  const found = await studentsIn(tx, classId, distinct);
  if (found.length < distinct.length)
    throw invalid("One of those students is not in this class. Reload the page.");
  return distinct.map((studentId) => ({ studentId }));
}
