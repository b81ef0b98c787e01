import { isLate } from "@/lib/engine/command";
import type { BoardView, DiceKind, StoneView } from "@/lib/engine/wire";
import { giveWay } from "@/lib/pacing/give-way";
import { answerText } from "@/lib/reports/describe-prompt";
import type { Picture } from "@/lib/tutor/hints/types";
import type { Question } from "@/lib/tutor/prompts";
import { categoryName, facesAt, facesBeside, type Answer } from "@/lib/tutor/question";
import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import type { TableStatus } from "../generated/client";
import { checkedId } from "../platform/http/ids";
import { missing } from "../platform/http/refusal";
import { setupOf } from "../platform/json-columns";
import { DEFAULT_LOCALE, translator, type Translate } from "../platform/messages";
import { replayTable, type ReplayStep } from "../play/replay-table";
import { authorizeReport } from "./scope";
import { nameOfRules } from "./student-games";

export interface Frame extends Pick<BoardView, "round" | "dice" | "kept" | "takenOut" | "totals"> {
  seat: number;
  who: string;
  /** Follows `who`. */
  did: string;
  /** Since the step before, without any time that the child's device left out. */
  milliseconds: number;
  /** In Stepping Stones, what the child saw. */
  stone: StoneView | null;
  /** Only for the class's own students. `answer` is null when they asked for a hint. */
  prompt: {
    number: number;
    question: Question;
    answer: Answer | null;
    missed: boolean;
    playAlong: boolean;
  } | null;
  hint: { step: number; lines: string[]; picture: Picture | null } | null;
}

export interface Replay {
  name: string;
  dice: DiceKind;
  status: TableStatus;
  startedAt: Date;
  highestFace: number;
  /** `studentId` only for the class's own students. */
  seats: { name: string; studentId: string | null }[];
  frames: Frame[];
}

function actionOf({ command, before, board, question }: ReplayStep, own: boolean): string {
  switch (command.type) {
    case "roll": {
      if (board.walk) return "got the next stone";
      const kept = facesAt(before.dice, command.keep ?? []);
      const rolled = `rolled ${facesBeside(board.dice, board.kept).join(" ")}`;
      return kept.length > 0 ? `kept ${kept.join(" ")} and ${rolled}` : rolled;
    }
    case "correct":
      return `corrected the dice to ${command.faces.join(" ")}`;
    case "stop":
      return `stopped with ${before.stop?.score}`;
    case "pick":
      return `picked ${categoryName(command.category)}`;
    case "answer":
      return question && (own || command.byBot)
        ? `answered ${answerText(question, command.answer)}`
        : "played on";
    case "lateAnswer":
      return `answered ${answerText(command.question, command.answer)}, which arrived late`;
    case "hintUnseen":
      return "never got to see that hint, so it does not count";
    case "hint":
      return "asked for a hint";
    case "handToBot":
      return "was replaced by the computer";
    case "takeBack":
      return "took the seat back";
    case "end":
      return "ended the game early";
  }
}

/**
 * For a player from outside this class, shows only what the whole table saw: no wrong answers, hints or playing
 * along.
 */
function framesOf(steps: ReplayStep[], seats: Replay["seats"], startedAt: Date, say: Translate): Frame[] {
  const isOwn = ({ command }: ReplayStep): boolean =>
    !command.byBot && Boolean(seats[command.seat]?.studentId);
  const shown = steps.filter(
    (step) =>
      isOwn(step) ||
      (!isLate(step.command) && (!step.question || (step.outcome.type === "right" && !step.playAlong))),
  );
  return shown.map((step, index) => {
    const { command, question, hint, playAlong } = step;
    const { round, dice, kept, takenOut, walk } = ["roll", "correct"].includes(command.type)
      ? step.board
      : step.before;
    const own = isOwn(step);
    const player = command.byBot ? "The computer" : (seats[command.seat]?.name ?? "");
    const answer = "answer" in command ? command.answer : null;
    const missed = step.outcome.type !== "right";
    const elapsed = step.at.getTime() - (shown[index - 1]?.at ?? startedAt).getTime();
    const measured = command.type === "answer" ? command.milliseconds : undefined;
    return {
      seat: command.seat,
      who:
        command.type !== "end"
          ? player
          : command.byPath
            ? "The path, which had new work for the child,"
            : "A teacher",
      did: actionOf(step, own),
      milliseconds: Math.min(elapsed, measured ?? elapsed),
      stone: walk?.stone ?? null,
      round,
      dice,
      kept: command.type === "roll" ? kept : [],
      takenOut,
      totals: step.board.totals,
      prompt:
        own && question && "prompt" in command
          ? { number: command.prompt, question, answer, missed, playAlong }
          : null,
      hint:
        own && hint
          ? {
              step: hint.step,
              picture: hint.picture,
              lines: hint.lines.map(({ key, values }) => say(key, values)),
            }
          : null,
    };
  });
}

/** For the teachers of a child who sat at the table, wherever it was played. */
export async function replayGame(actor: Actor, classId: string, tableId: string): Promise<Replay> {
  const { scope, ...access } = await authorizeReport(actor, classId, {}, { withLeavers: true });
  const table = await db().table.findFirst({
    where: { id: checkedId(tableId, "game"), seats: { some: { studentId: { in: scope.studentIds } } } },
    include: { seats: { orderBy: { position: "asc" } } },
  });
  // Of a child who has left, only the games that were over by then.
  const gone = scope.leavers.filter(({ at }) => !table || at < table.updatedAt).map(({ id }) => id);
  const students = access.students.filter(({ id }) => !gone.includes(id));
  if (!table?.seats.some(({ studentId }) => students.some(({ id }) => id === studentId)))
    throw missing("game");
  const { bots } = setupOf(table);
  const seats = table.seats.map(({ studentId, position }) => {
    const student = students.find(({ id }) => id === studentId);
    const stranger = bots[position] ? "The computer" : `Player ${position + 1}`;
    return { name: student?.name ?? stranger, studentId: student?.id ?? null };
  });
  const steps = await replayTable(table);
  await giveWay();
  return {
    name: nameOfRules(table),
    dice: table.dice,
    status: table.status,
    startedAt: table.createdAt,
    highestFace: steps[0]?.board.highestFace ?? 6,
    seats,
    frames: framesOf(steps, seats, table.createdAt, translator(DEFAULT_LOCALE)),
  };
}
