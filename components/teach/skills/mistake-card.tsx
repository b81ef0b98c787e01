import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { MistakeExample } from "@/lib/server/reports/mistakes";
import { MISTAKE_WORDS, mistakeText, type Mistake } from "@/lib/tutor/mistakes";
import { PromptSummary } from "@/components/teach/reports/prompt-summary";

interface Props {
  mistake: Mistake;
  /** Other mistakes that would give the same wrong answers. */
  orElse: Mistake[];
  examples: MistakeExample[];
  /** Says which students made the mistake, and how often. */
  children: ReactNode;
}

export function MistakeCard({ mistake, orElse, examples, children }: Props): ReactNode {
  const title = mistakeText(mistake);
  return (
    <article
      aria-label={title}
      className="grid gap-x-6 gap-y-3 border-t border-line py-4 lg:grid-cols-[3fr_2fr]"
    >
      <div className="flex min-w-0 flex-col gap-3">
        <h3 className="font-semibold">{title}</h3>
        {orElse.length > 0 && (
          <p className="text-sm text-muted">
            The same answers also fit: {orElse.map((other) => MISTAKE_WORDS[other].does).join("; ")}.
          </p>
        )}
        {children}
        {examples.map(({ tableId, seat, number, question, answer }) => (
          <PromptSummary key={`${tableId} ${seat} ${number}`} question={question} answers={[answer]} />
        ))}
      </div>
      <div className="flex flex-col gap-1 self-start rounded-xl bg-paper p-3 text-sm">
        <p className="flex items-center gap-1.5 font-semibold text-sun-dark">
          <Lightbulb aria-hidden className="size-4" />
          Try this
        </p>
        {MISTAKE_WORDS[mistake].reteach.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </article>
  );
}
