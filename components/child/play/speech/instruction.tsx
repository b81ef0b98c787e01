import type { ReactNode } from "react";
import { SpeakButton } from "./speak-button";

/** What to do in a dialog, written and spoken. */
export function Instruction({ text, aloud }: { text: string; aloud: boolean }): ReactNode {
  return (
    <div className="mb-3 flex items-center gap-3">
      <SpeakButton text={text} always={aloud} />
      <p aria-live="polite" className="text-lg font-medium">
        {text}
      </p>
    </div>
  );
}
