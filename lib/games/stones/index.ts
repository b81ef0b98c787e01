import type { Game } from "@/lib/engine/game";
import { rightAnswer } from "@/lib/tutor/prompts";
import { demo } from "./demo";
import { questionOf } from "./question";
import { stonesFields, stonesPresets, stonesRules, type StonesRules } from "./rules";
import { view } from "./view";
import { confirm, isOver, move, start, walk, type StonesState } from "./walk";

export const stones: Game<StonesRules, StonesState> = {
  id: "stones",
  name: "Stepping Stones",
  rulesVersion: 1,
  rulesSchema: stonesRules,
  ruleFields: stonesFields,
  presets: stonesPresets,
  offersPracticeDice: false,
  workedAnswerSpoilsTurn: false,
  soloOnly: true,
  unscored: true,
  start,
  move,
  question: ({ current }) => current && questionOf(current),
  confirm,
  progress: (state) => ({
    activeSeat: isOver(state) ? null : 0,
    turnsPlayed: state.taken.length,
    totals: [0],
    winners: [],
  }),
  view,
  demo,
  botMove: () => ({ type: "roll" }),
  botAnswer: (_, asked) => rightAnswer(asked),
  walk,
};
