import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Slice } from "@/components/ui/slice";
import { replayAddress, studentAddress } from "@/lib/reports/addresses";
import { momentText, secondsText } from "@/lib/reports/periods";
import { whyNotCounted } from "@/lib/reports/words";
import type { ListedPrompt } from "@/lib/server/reports/list-prompts";
import { DiceMark, Mark } from "./dice-marks";
import { PromptSummary } from "./prompt-summary";

interface Props {
  label: string;
  classId: string;
  timeZone: string;
  prompts: ListedPrompt[];
  /** By student id. Left out on a list about one student. */
  names?: Map<string, string>;
}

function outcomeOf({ firstTry, milliseconds, hintStep }: ListedPrompt): string {
  if (milliseconds === null) return `Asked for a hint first, saw step ${hintStep} of 3`;
  const time = secondsText(milliseconds);
  return firstTry ? `Right first try in ${time}` : `Missed in ${time}, saw hint ${hintStep} of 3`;
}

export function PromptList({ label, classId, timeZone, prompts, names }: Props): ReactNode {
  return (
    <ul aria-label={label} className="divide-y divide-line">
      {prompts.map((prompt) => (
        <li
          key={`${prompt.tableId} ${prompt.seat} ${prompt.number}`}
          className="flex items-center gap-3 py-2.5"
        >
          <div className="flex min-w-0 grow flex-col gap-1">
            <Slice>
              <PromptSummary question={prompt.question} answers={prompt.answers} />
            </Slice>
            <p className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
              {names && (
                <a
                  href={studentAddress(classId, prompt.studentId)}
                  className="link py-1 font-medium wrap-anywhere"
                >
                  {names.get(prompt.studentId)}
                </a>
              )}
              <span>{momentText(new Date(prompt.at), timeZone)}</span>
              <span>{outcomeOf(prompt)}</span>
              {prompt.playAlong && <Mark>Play-along</Mark>}
              {prompt.question.numerals && <Mark>No pips</Mark>}
              {!prompt.counted && <Mark>Not counted: {whyNotCounted(prompt.question)}</Mark>}
              <DiceMark dice={prompt.dice} />
            </p>
          </div>
          <a
            href={replayAddress(classId, prompt.tableId, prompt)}
            className="inline-flex min-h-9 shrink-0 items-center gap-1.5 rounded-lg px-2.5 text-sm font-medium text-brand hover:bg-brand-soft print:hidden"
          >
            <Play aria-hidden className="size-4" />
            <span className="max-sm:sr-only">Replay</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
