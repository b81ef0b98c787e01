// Every wait that the play page puts between two questions. `npm run simulate:pace` adds them up for each preset.
import type { TableView } from "@/lib/engine/wire";

/** Leaves a child who answers 20 stones a minute two seconds for each. */
const HOP_MS = 750;
/** Time to see what was under the cup, or a score reach the card. */
const GLANCE_MS = 1000;
/** Time to take in a number sentence that the child did not know. */
const AFTER_HELP_MS = 1800;
const FEAT_MS = 3000;

/** How long the page waits before a roll that it sends by itself. */
export function rollDelay({ board }: TableView, neededHelp: boolean): number {
  if (board.feat) return FEAT_MS;
  if (neededHelp) return AFTER_HELP_MS;
  return board.walk && board.walk.stone?.layout !== "cup" ? HOP_MS : GLANCE_MS;
}

const BOT_MOVE_MS = 900;
/** Time to take in one of the bot's number sentences. */
const BOT_SENTENCE_MS = 1200;
const WHO_STARTS_MS = 2500;
/** Classmates on their own devices may still be working on the bot's question. */
const CLASSMATES_MS = 8000;
/** How long the bot waits, from the last key, for a child who is answering the bot's question too. */
const THINKING_MS = 45_000;

export function botDelay(view: TableView): number {
  const { prompt, lastEvent } = view;
  if (prompt && !prompt.solved) return THINKING_MS;
  const shared = view.seating === "ownDevices" && view.names.length - view.bots.length > 1;
  if (view.answering && shared) return CLASSMATES_MS;
  if (lastEvent === null) return WHO_STARTS_MS;
  if (view.board.feat && view.board.dice.length === 0) return FEAT_MS;
  return lastEvent.type === "confirmed" && lastEvent.sentence && !prompt ? BOT_SENTENCE_MS : BOT_MOVE_MS;
}
