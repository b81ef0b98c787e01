import { useEffect, useState } from "react";
import type { TableView, WireCommand } from "@/lib/engine/wire";

/** What the child has entered but not sent. It lives in the page, so a tap never waits for the network. */
export interface Draft {
  typed: string;
  /** Dice chosen for a group, or held. */
  positions: number[];
  /** The faces of real dice, as tapped in so far. */
  faces: number[];
  /** What the child is doing in place of the usual step: entering real dice, correcting them, or picking another category. */
  detour: "throw" | "correct" | "switch" | null;
}

/** A draft belongs to one try at one prompt, or to one roll. */
function subjectOf({ prompt, board }: TableView): string {
  if (prompt) return `prompt ${prompt.seat} ${prompt.number} ${prompt.tries}`;
  return `roll ${board.round} ${board.activeSeat} ${board.rollsUsed} ${board.dice.join()}`;
}

/** An answer that waits in the outbox is shown as it was sent, after a reload too. */
function sentPart({ prompt }: TableView, waiting: WireCommand[]): Partial<Draft> {
  for (const command of waiting) {
    if (command.type !== "answer" || command.prompt !== prompt?.number || command.step !== prompt.steps)
      continue;
    if (command.entry.type === "number") return { typed: command.entry.typed };
    return { positions: command.entry.type === "group" ? command.entry.positions : [] };
  }
  return {};
}

interface Kept {
  subject: string;
  draft: Draft;
  /** The number of the play-along prompt that the child has begun to answer and not yet sent. */
  begun?: number;
}

export interface Drafting {
  draft: Draft;
  edit: (change: Partial<Draft>) => void;
  /**
   * Call it before sending a number. False when the question closed while the child was typing: the digits belong
   * to the old one and must not be sent.
   */
  confirmSend: () => boolean;
}

/** If a question closes while the child is typing, keys are ignored until the typing has paused for this long. */
const TYPING_PAUSE_MS = 1200;

export function useDraft(view: TableView, waiting: WireCommand[]): Drafting {
  const { prompt, board } = view;
  const subject = subjectOf(view);
  const [kept, keep] = useState<Kept | null>(null);
  // Above 0 while keys are being ignored; each one raises it, which starts the wait again.
  const [strayKeys, setStrayKeys] = useState(0);
  // Discard the draft when its question changes. Otherwise it would reappear if the child switched back to that category.
  if (kept && kept.subject !== subject) {
    keep(null);
    if (kept.begun !== undefined && kept.begun !== prompt?.number) setStrayKeys(1);
  }

  useEffect(() => {
    if (strayKeys === 0) return;
    const timer = setTimeout(() => setStrayKeys(0), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [strayKeys]);

  const blank: Draft = { typed: "", positions: prompt ? [] : board.kept, faces: [], detour: null };
  const draft = { ...(kept?.subject === subject ? kept.draft : blank), ...sentPart(view, waiting) };
  return {
    draft,
    edit(change) {
      if (strayKeys > 0 && change.typed !== undefined) return setStrayKeys(strayKeys + 1);
      keep({ subject, draft: { ...draft, ...change }, begun: prompt?.playAlong ? prompt.number : undefined });
    },
    confirmSend() {
      if (strayKeys === 0) keep({ subject, draft });
      return strayKeys === 0;
    },
  };
}

export function toggled(positions: number[], position: number): number[] {
  return positions.includes(position)
    ? positions.filter((other) => other !== position)
    : [...positions, position];
}

/** Typing a face chooses one more die that shows it; once all of them are chosen, it lets them go. */
export function withTypedFace(positions: number[], dice: number[], face: number): number[] {
  const free = dice.findIndex((shown, position) => shown === face && !positions.includes(position));
  return free >= 0 ? [...positions, free] : positions.filter((position) => dice[position] !== face);
}
