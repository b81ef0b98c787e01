import { Hourglass, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { SpeakButton } from "@/components/child/play/speech/speak-button";

/** Tells a child why a try did not work. Its icon says whether to wait or to try again. */
export function ProblemNote({
  code,
  text,
  aloud,
}: {
  code: string;
  text: string;
  aloud: boolean;
}): ReactNode {
  const Icon = ["locked", "tooFast"].includes(code) ? Hourglass : RotateCcw;
  return (
    <div
      role="alert"
      className="flex min-h-14 items-center gap-3 rounded-2xl bg-sun-soft px-4 py-1 text-lg text-sun-dark"
    >
      <Icon aria-hidden className="size-7 shrink-0" />
      {text}
      <SpeakButton text={text} always={aloud} />
    </div>
  );
}
