import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import type { TableView } from "@/lib/engine/wire";
import { onSpeaking } from "./speech";
import { stopwatch } from "./stopwatch";

/**
 * Gives how long the child has had the question, or its latest hint. Time does not count while the class is paused, the
 * page is hidden or the question is being read aloud. Undefined for a question that was already open when the page loaded.
 */
export function useAnswerTime({ prompt, paused }: TableView): () => number | undefined {
  const step = prompt && `${prompt.seat} ${prompt.number} ${prompt.steps}`;
  const [stepAtLoad] = useState(step);
  const [watch] = useState(() => stopwatch(() => performance.now()));

  useLayoutEffect(() => watch.restart(), [watch, step]);
  useEffect(() => watch.hold("paused", paused), [watch, paused]);
  // A child works along with a hint as it is read, so that time counts.
  const helped = (prompt?.steps ?? 0) > 0;
  const onVoice = useEffectEvent((speaking: boolean) => watch.hold("voice", speaking && !helped));
  useEffect(() => onSpeaking((speaking) => onVoice(speaking)), []);
  useEffect(() => {
    const look = (): void => watch.hold("hidden", document.hidden);
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [watch]);

  return () => (step === stepAtLoad ? undefined : watch.read());
}
