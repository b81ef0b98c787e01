import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { classAddress, promptsAddress, withQuery } from "@/lib/reports/addresses";
import { presetForFacts } from "@/lib/reports/facts";
import { factText } from "@/lib/tutor/facts";

interface Props {
  classId: string;
  /** Left out for the whole class. */
  student?: string;
  canWrite: boolean;
  facts: { fact: number; why: string }[];
}

export function HardestFacts({ classId, student, canWrite, facts }: Props): ReactNode {
  if (facts.length === 0) return null;
  const preset = presetForFacts(facts.map(({ fact }) => fact));
  const practice = { preset, dice: "practice", students: student };
  return (
    <div className="mb-3 flex flex-wrap items-center gap-x-4 gap-y-1">
      <h3 className="font-semibold">Practice next</h3>
      <ol className="flex flex-wrap gap-x-4 gap-y-1">
        {facts.map(({ fact, why }) => (
          <li key={fact}>
            <a href={promptsAddress(classId, { student, fact })} className="link font-medium">
              {factText(fact)}
            </a>{" "}
            <span className="text-sm text-muted">{why}</span>
          </li>
        ))}
      </ol>
      {canWrite && preset && (
        <LinkButton
          href={withQuery(classAddress(classId, "assignments/new"), practice)}
          size="small"
          className="print:hidden"
        >
          Assign practice dice
        </LinkButton>
      )}
    </div>
  );
}
