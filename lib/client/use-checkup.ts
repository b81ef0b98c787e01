import { useEffect, useRef, useState } from "react";
import type { CheckupView } from "@/lib/server/checkups/take-checkup";
import { openCheckupOutbox, type CheckupOutbox, type CheckupProgress } from "./checkup-outbox";
import { useThinkingTime } from "./use-answer-time";

/** Between two problems no key works, so that a double tap cannot answer the next. */
const GAP_MS = 250;
/** The gap lasts up to this long for the server's reply, which may say that the checkup has stopped. */
const LONGEST_GAP_MS = 1000;

export interface TakenCheckup {
  /** The place of the problem to answer next. */
  index: number;
  over: boolean;
  /** True in the gap between two problems. */
  between: boolean;
  /** Answers are waiting for the network. */
  offline: boolean;
  answer: (value: number | null) => void;
}

/** `held` stops the clock, before the child begins and while the class is paused. */
export function useCheckup(view: CheckupView, ownerId: string, held: boolean): TakenCheckup {
  const [progress, setProgress] = useState<CheckupProgress>({ ...view, waiting: [], trouble: null });
  const [between, setBetween] = useState(false);
  const outbox = useRef<CheckupOutbox>(null);
  const { answered, finished, waiting, trouble } = progress;
  const index = Math.max(answered, (waiting.at(-1)?.index ?? -1) + 1);
  const readTime = useThinkingTime(index, held || between, true);

  useEffect(() => {
    const opened = openCheckupOutbox(ownerId, view.id, (change) =>
      setProgress((now) => ({ ...now, ...change })),
    );
    outbox.current = opened;
    return opened.close;
  }, [ownerId, view.id]);

  const awaitsReply = waiting.length > 0 && trouble === null;
  useEffect(() => {
    if (!between) return;
    const timer = setTimeout(() => setBetween(false), awaitsReply ? LONGEST_GAP_MS : GAP_MS);
    return () => clearTimeout(timer);
  }, [between, awaitsReply]);

  useEffect(() => {
    if (trouble === "refused") location.replace("/");
  }, [trouble]);

  const over = !between && (finished || index >= view.problems.length);
  return {
    ...{ index, over, between, offline: trouble === "unreached" },
    answer(value) {
      if (between || over) return;
      setBetween(true);
      outbox.current?.add({ index, value, milliseconds: readTime() });
    },
  };
}
