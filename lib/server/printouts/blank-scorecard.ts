import type { Rules } from "@/lib/engine/game";
import type { BoardView } from "@/lib/engine/wire";
import { gameOf, presetOf, SCORED_PRESETS } from "@/lib/games";
import type { Message } from "@/lib/tutor/message";
import type { Actor } from "../accounts/actor";
import { currentAssignments } from "../assignments/current-assignments";
import { requireClass } from "../classes/access";
import { today } from "../classes/days";
import { db } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { missing } from "../platform/http/refusal";
import { rulesOf } from "../platform/json-columns";

const PLAYERS = 4;

export interface BlankScorecard {
  title: Message;
  /** The board before the first roll. */
  board: BoardView;
}

function blank(title: string, gameId: string, rules: Rules): BlankScorecard {
  const game = gameOf(gameId);
  if (game.unscored) throw missing("scorecard");
  return { title: { key: title }, board: game.view(game.start(rules, PLAYERS, 0)) };
}

/** `rulesId` is the id of a preset, or of one of the class's assignments. */
export async function blankScorecard(
  actor: Actor,
  classId: string,
  rulesId: string,
): Promise<BlankScorecard> {
  await requireClass(actor, classId, "read");
  const preset = presetOf(rulesId);
  if (preset) return blank(`presets.${preset.id}`, preset.game, preset.rules);
  const assignment = await db().assignment.findFirst({
    where: { id: checkedId(rulesId, "assignment"), classId },
  });
  if (!assignment) throw missing("assignment");
  return blank(`games.${assignment.game}.name`, assignment.game, rulesOf(assignment));
}

/** The presets, then the open and coming assignments that have rules of their own. */
export async function scorecardChoices(
  actor: Actor,
  classId: string,
): Promise<{ id: string; name: string }[]> {
  const { timeZone } = await requireClass(actor, classId, "read");
  const own = (await currentAssignments(classId, today(timeZone))).filter(
    ({ preset, game }) => !preset && !gameOf(game).unscored,
  );
  return [
    ...SCORED_PRESETS.map(({ id, name }) => ({ id, name })),
    ...own.map(({ id, title }) => ({ id, name: `Rules of “${title}”` })),
  ];
}
