import { randomUUID } from "node:crypto";
import type { Command } from "@/lib/engine/command";
import { currentPrompt } from "@/lib/engine/prompts";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { sensibleCommand } from "@/lib/engine/step";
import type { WireCommand } from "@/lib/engine/wire";
import { entryOf, wrongInsteadOf } from "@/lib/games/testing";
import { partOf, rightAnswer, type Question } from "@/lib/tutor/prompts";
import type { Answer, Part } from "@/lib/tutor/question";
import type { Actor } from "../accounts/actor";
import { gameAt } from "../play/game-at";
import { placeAt } from "../play/place";
import { readTable } from "../play/read-table";
import { sendCommand, type Surroundings } from "../play/send-command";

export function testSurroundings(seed = 1, now: () => number = Date.now): Surroundings {
  return { now, dice: diceFrom(seededRandom(seed)), admit: async () => {} };
}

export const wrongAnswer = (question: Question): Answer => wrongInsteadOf(rightAnswer(question));

/** The command as a browser would send it. */
export function wireOf(command: Command, id: string = randomUUID()): WireCommand {
  if (command.type !== "answer") return { ...command, id } as WireCommand;
  const { answer, ...rest } = command;
  return { ...rest, id, entry: entryOf(answer) };
}

export interface Playing {
  seed?: number;
  /** When the first command is sent; each later one comes five seconds on. */
  at?: Date;
  /** Which prompts, counted from 0, get a wrong first answer. */
  wrong?: (index: number, question: Question) => boolean;
  /** Leaves the table after this many prompts. */
  prompts?: number;
}

export interface Played {
  asked: number;
  right: number;
  prompts: { studentId: string; question: Question; part: Part; firstTry: boolean }[];
}

/** Plays a stored table through the real use case, and keeps its own count of what was answered. */
export async function playTable(
  players: Actor | Actor[],
  tableId: string,
  playing: Playing = {},
): Promise<Played> {
  let time = playing.at?.getTime();
  const surroundings = testSurroundings(playing.seed, () => time ?? Date.now());
  const actors = [players].flat();
  const prompts: Played["prompts"] = [];

  for (;;) {
    const table = await readTable(tableId);
    const game = gameAt(table.state.setup);
    const command = sensibleCommand(game, table.state);
    if (!command || (command.type !== "answer" && prompts.length >= (playing.prompts ?? Infinity))) break;
    const actor = actors.find((each) => command.byBot || placeAt(table, each).plays.includes(command.seat));
    if (!actor) throw new Error(`Nobody plays seat ${command.seat}`);

    let wire = wireOf(command);
    const question = currentPrompt(game, table.state)?.question;
    if (command.byBot) {
      wire = { id: wire.id, type: "botMove", seat: placeAt(table, actor).seat, version: table.state.version };
    } else if (question && command.type === "answer" && command.step === 0) {
      if (prompts.length >= (playing.prompts ?? Infinity)) break;
      const firstTry = !playing.wrong?.(prompts.length, question);
      prompts.push({
        studentId: table.students[command.seat]?.id ?? "",
        question,
        part: partOf(question),
        firstTry,
      });
      if (!firstTry) wire = wireOf({ ...command, answer: wrongAnswer(question) });
    }
    const { outcome } = await sendCommand(actor.sessionId, tableId, wire, surroundings);
    if (outcome.type === "refused") throw new Error(`Refused as ${outcome.reason}`);
    if (time !== undefined) time += 5000;
  }
  return { asked: prompts.length, right: prompts.filter(({ firstTry }) => firstTry).length, prompts };
}
