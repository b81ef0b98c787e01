import type { Game } from "@/lib/engine/game";
import { rightAnswer } from "@/lib/tutor/prompts";
import { botSkips } from "../gap";
import { progressOf } from "../standings";
import { botMove } from "./bot";
import { demo } from "./demo";
import { yachtFields, yachtPresets, yachtRules, type YachtRules } from "./rules";
import { score, type Category } from "./scoring";
import { confirm, move, question, start, type YachtState } from "./turn";
import { view } from "./view";

export const yacht: Game<YachtRules, YachtState> = {
  id: "yacht",
  name: "Yacht",
  rulesVersion: 1,
  rulesSchema: yachtRules,
  ruleFields: yachtFields,
  presets: yachtPresets,
  offersPracticeDice: false,
  workedAnswerSpoilsTurn: true,
  start,
  move,
  question,
  confirm,
  progress: (state) => progressOf(state, "highest"),
  view,
  demo,
  botMove,
  botSkips,
  botAnswer: (_, asked) => rightAnswer(asked),
  scoreOf: (row, dice) => score(row as Category, dice),
};
