import type { Game } from "@/lib/engine/game";
import { rightAnswer } from "@/lib/tutor/prompts";
import { botSkips } from "../gap";
import { progressOf } from "../standings";
import { bestGroup, botMove } from "./bot";
import { demo } from "./demo";
import { practiceDice } from "./practice";
import { question } from "./question";
import { sevensFields, sevensPresets, sevensRules, type SevensRules } from "./rules";
import { confirm, move, start, type SevensState } from "./turn";
import { view } from "./view";

export const sevens: Game<SevensRules, SevensState> = {
  id: "sevens",
  name: "Sevens",
  rulesVersion: 1,
  rulesSchema: sevensRules,
  ruleFields: sevensFields,
  presets: sevensPresets,
  offersPracticeDice: true,
  workedAnswerSpoilsTurn: false,
  start,
  move,
  question,
  confirm,
  progress: (state) => progressOf(state, state.rules.winner),
  view,
  demo,
  botMove,
  botSkips,
  practiceDice,
  botAnswer(state, asked) {
    const positions = asked.kind === "findGroup" && bestGroup(asked.dice, state.rules);
    return positions ? { type: "group", positions } : rightAnswer(asked);
  },
};
