import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { classAddress } from "@/lib/reports/addresses";

interface Props {
  classId: string;
  canWrite: boolean;
  hasStudents: boolean;
  hasAssignment: boolean;
  hasCards: boolean;
}

/** What a class with no answers shows in place of its charts. */
export function GettingStarted({
  classId,
  canWrite,
  hasStudents,
  hasAssignment,
  hasCards,
}: Props): ReactNode {
  const steps = [
    {
      done: hasStudents,
      tab: "import",
      action: "Add students",
      about: "Paste their names, or upload your class list.",
    },
    {
      done: hasAssignment,
      tab: "assignments/new",
      action: "Assign a game",
      about: "Pick a preset for their grade.",
    },
    {
      done: hasCards,
      tab: "cards",
      action: "Print sign-in cards",
      about: "Children scan a card or tap three pictures.",
    },
    {
      done: false,
      tab: "projector",
      action: "Show the class code",
      about: "Put it on the board and let them play.",
    },
  ];
  const next = steps.find(({ done }) => !done);
  return (
    <Card title="No answers yet" about="Each student’s accuracy appears here from their first answer.">
      {canWrite && (
        <ol className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
          {steps.map((step, index) => (
            <li
              key={step.tab}
              className={clsx(
                "flex flex-col gap-2 rounded-xl p-4",
                step === next ? "bg-brand-soft" : "bg-paper",
              )}
            >
              <p className={clsx("flex items-center gap-1.5 text-sm font-medium", step.done && "text-good")}>
                {step.done && <Check aria-hidden className="size-4" />}
                Step {index + 1}
                {step.done ? ": done" : step === next && ": next"}
              </p>
              <p className="grow text-muted">{step.about}</p>
              <LinkButton href={classAddress(classId, step.tab)} tone={step === next ? "primary" : "plain"}>
                {step.action}
              </LinkButton>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
