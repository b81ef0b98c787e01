import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import type { TableView } from "@/lib/engine/wire";
import { onSpeaking } from "./speech";
import { stopwatch } from "./stopwatch";

/** Gives the time since `step` last changed. It does not count while `paused`, while the page is hidden, or under a voice that it waits for. */
export function useThinkingTime(step: unknown, paused: boolean, waitsForVoice: boolean): () => number {
  const [watch] = useState(() => stopwatch(() => performance.now()));

  useLayoutEffect(() => watch.restart(), [watch, step]);
  useEffect(() => watch.hold("paused", paused), [watch, paused]);
  const onVoice = useEffectEvent((speaking: boolean) => watch.hold("voice", speaking && waitsForVoice));
  useEffect(() => onSpeaking((speaking) => onVoice(speaking)), []);
  useEffect(() => {
    const look = (): void => watch.hold("hidden", document.hidden);
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [watch]);

  return watch.read;
}

/** Gives how long the child has had the question, or its latest hint. Undefined for a question that was already open when the page loaded. */
export function useAnswerTime({ prompt, paused }: TableView): () => number | undefined {
  const step = prompt && `${prompt.seat} ${prompt.number} ${prompt.steps}`;
  const [stepAtLoad] = useState(step);
  // A child works along with a hint as it is read, so that time counts.
  const read = useThinkingTime(step, paused, (prompt?.steps ?? 0) === 0);
  return () => (step === stepAtLoad ? undefined : read());
}
