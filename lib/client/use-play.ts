import type { Entry, Move, TableView } from "@/lib/engine/wire";
import type { Asked } from "@/lib/tutor/prompts";
import { readNumber } from "@/lib/tutor/read-number";
import { isOwn, mayCorrect, phaseOf, type Phase, type PromptControls } from "./table-state";
import { useAnswerTime } from "./use-answer-time";
import { toggled, useDraft, withTypedFace, type Draft } from "./use-draft";
import { useTable, type LiveTable } from "./use-table";

/** What the child is entering now. */
export type Input = "number" | "group" | "hold" | "faces" | null;

export interface Play extends LiveTable {
  phase: Phase;
  input: Input;
  draft: Draft;
  /** True while the rows of the scorecard are on offer. */
  picking: boolean;
  /** How many dice the next roll throws, or how many faces a correction needs. */
  toThrow: number;
  mayCorrect: boolean;
  edit: (change: Partial<Draft>) => void;
  toggleDie: (position: number) => void;
  pressDigit: (digit: number) => void;
  erase: () => void;
  /** Sends the number, the group or the faces. */
  check: () => void;
  sayNoneLeft: () => void;
  askForHint: () => void;
  roll: () => void;
  stop: () => void;
  pick: (category: string) => void;
}

const MOST_DIGITS = 3;

function inputOf(view: TableView, phase: Phase, { detour }: Draft, controls: PromptControls | null): Input {
  if (detour === "correct" && mayCorrect(view, controls)) return "faces";
  if (phase === "answer") {
    if (detour === "switch") return null;
    return controls?.input ?? null;
  }
  if (view.dice === "real" && (phase === "roll" || (phase === "choose" && detour === "throw")))
    return "faces";
  return phase === "choose" && view.board.roll?.canKeep ? "hold" : null;
}

/** Everything that a child can do at a table, whichever game it plays. */
export function usePlay(
  first: TableView,
  ownerId: string,
  controlsOf: (asked: Asked) => PromptControls,
): Play {
  const table = useTable(first, ownerId);
  const { view, command, nudge } = table;
  const { board, prompt } = view;
  const { draft, edit, confirmSend } = useDraft(view, table.waiting);
  const timeTaken = useAnswerTime(view);
  const phase = phaseOf(view);
  const controls = prompt && controlsOf(prompt.asked);
  const input = inputOf(view, phase, draft, controls);
  const keep = board.roll?.canKeep ? draft.positions : undefined;
  const correcting = input === "faces" && draft.detour === "correct";
  const toRoll = keep ? board.dice.length - keep.length : (board.roll?.count ?? 0);
  const toThrow = correcting ? board.dice.length : toRoll;

  function move(made: Move): void {
    if (isOwn(view, board.activeSeat)) command({ ...made, seat: board.activeSeat, version: view.version });
  }

  function answer(entry: Entry): void {
    if (!prompt) return;
    const { seat, number, steps } = prompt;
    command({ type: "answer", seat, prompt: number, step: steps, entry, milliseconds: timeTaken() });
  }

  return {
    ...table,
    phase,
    input,
    draft,
    picking:
      board.choices.length > 0 && input !== "faces" && (phase === "choose" || draft.detour === "switch"),
    toThrow,
    mayCorrect: mayCorrect(view, controls),
    edit,
    toggleDie: (position) => edit({ positions: toggled(draft.positions, position) }),
    pressDigit(digit) {
      if (input === "number") {
        if (draft.typed.length < MOST_DIGITS) edit({ typed: `${draft.typed}${digit}` });
      } else if (input === "faces") {
        const fits = digit >= 1 && digit <= board.highestFace && draft.faces.length < toThrow;
        if (fits) edit({ faces: [...draft.faces, digit] });
      } else if (input) {
        edit({ positions: withTypedFace(draft.positions, board.dice, digit) });
      }
    },
    erase() {
      if (input === "number") edit({ typed: draft.typed.slice(0, -1) });
      else if (input === "faces") edit({ faces: draft.faces.slice(0, -1) });
      else if (input) edit({ positions: draft.positions.slice(0, -1) });
    },
    check() {
      if (input === "number") {
        if (!confirmSend()) return;
        if (readNumber(draft.typed) === null) nudge("unreadable");
        else answer({ type: "number", typed: draft.typed });
      } else if (input === "group") {
        if (draft.positions.length === 0) nudge("noDice");
        else answer({ type: "group", positions: draft.positions });
      } else if (input === "faces" && draft.faces.length === toThrow) {
        if (!correcting) move({ type: "roll", keep, faces: draft.faces });
        else if (draft.faces.join() === board.dice.join()) edit({ detour: null });
        else move({ type: "correct", faces: draft.faces });
      }
    },
    sayNoneLeft: () => answer({ type: "noneLeft" }),
    askForHint() {
      if (prompt) command({ type: "hint", seat: prompt.seat, prompt: prompt.number, step: prompt.steps });
    },
    roll() {
      if (toThrow === 0) return;
      if (view.dice === "real") edit({ detour: "throw", faces: [] });
      else move({ type: "roll", keep });
    },
    stop: () => move({ type: "stop" }),
    pick(category) {
      if (category === board.picked) edit({ detour: null });
      else move({ type: "pick", category });
    },
  };
}
