import type { BodyOf } from "@/lib/client/routes";
import type { Game, Rules } from "@/lib/engine/game";
import type { DiceKind, Seating } from "@/lib/engine/wire";

export type GameChoice = Pick<
  Game,
  "id" | "name" | "ruleFields" | "presets" | "offersPracticeDice" | "soloOnly"
>;

/** An assignment as its form holds it. Amounts and dates are as typed. */
export interface Draft {
  title: string;
  game: string;
  rules: Rules;
  seating: Seating | null;
  dice: DiceKind;
  daily: boolean;
  games: string;
  questionsPerDay: string;
  studentIds: string[] | null;
  startsOn: string;
  dueOn: string;
  /** Identifies the saved version that an edit began from, so that the server can refuse if a colleague has changed it since. */
  basis?: string;
}

export const NEW_DRAFT: Omit<Draft, "game" | "rules"> = {
  title: "",
  seating: null,
  dice: "fair",
  daily: false,
  games: "1",
  questionsPerDay: "20",
  studentIds: null,
  startsOn: "",
  dueOn: "",
};

export function fieldsInUse(game: GameChoice, rules: Rules): GameChoice["ruleFields"] {
  return game.ruleFields.filter(({ when }) => !when || rules[when.name] === when.is);
}

/** Leaves out the rules that the form hides. Otherwise the server could refuse a field that the teacher cannot see. */
export function rulesInUse(game: GameChoice, rules: Rules): Rules {
  return Object.fromEntries(fieldsInUse(game, rules).map(({ name }) => [name, rules[name] ?? ""]));
}

export function matchingPreset(game: GameChoice, rules: Rules): GameChoice["presets"][number] | undefined {
  return game.presets.find((preset) =>
    fieldsInUse(game, rules).every(({ name }) => preset.rules[name] === rules[name]),
  );
}

export function requestFor(
  game: GameChoice,
  draft: Draft,
): BodyOf<"POST /api/classes/[classId]/assignments"> {
  const { title, seating, dice, studentIds, daily } = draft;
  return {
    title,
    game: draft.game,
    seating: game.soloOnly ? null : seating,
    dice: game.soloOnly ? "fair" : dice,
    studentIds,
    rules: rulesInUse(game, draft.rules),
    games: daily ? null : Number(draft.games),
    questionsPerDay: daily ? Number(draft.questionsPerDay) : null,
    startsOn: draft.startsOn || null,
    dueOn: draft.dueOn || null,
  };
}
