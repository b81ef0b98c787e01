import clsx from "clsx";
import { Check, CircleDot, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { accuracyText, NO_PROMPTS, percentText, type Count } from "@/lib/reports/accuracy";
import { classAddress, promptsAddress, withQuery } from "@/lib/reports/addresses";
import {
  ADDENDS,
  ENOUGH_FOR_A_FACT,
  factState,
  presetForFacts,
  weakestFacts,
  type FactState,
} from "@/lib/reports/facts";
import type { PromptFilter } from "@/lib/reports/filters";
import { additionFact, factText } from "@/lib/tutor/facts";
import { Figure } from "@/components/teach/charts/figure";

const LOOKS: Record<FactState, { Icon?: typeof Check; tint: string; words: string }> = {
  known: { Icon: Check, tint: "bg-good-soft text-good", words: "85% or more" },
  shaky: { Icon: CircleDot, tint: "bg-sun-soft text-sun-dark", words: "65 to 84%" },
  weak: { Icon: TriangleAlert, tint: "bg-alert-soft text-alert", words: "under 65%" },
  thin: { tint: "bg-ink/8 text-muted", words: `too few answers (under ${ENOUGH_FOR_A_FACT})` },
  unasked: { tint: "bg-ink/4 text-muted", words: "not asked" },
};

interface Props {
  classId: string;
  filter: PromptFilter;
  facts: Map<number, Count>;
  canWrite: boolean;
}

function FactCell({ fact, count, href }: { fact: number; count: Count; href: string }): ReactNode {
  const state = factState(count);
  const { Icon, tint, words } = LOOKS[state];
  const box = clsx(
    "flex h-12 flex-col items-center justify-center rounded-lg text-xs whitespace-nowrap",
    tint,
  );
  if (state === "unasked") {
    return (
      <span className={box}>
        <span className="sr-only">{words}</span>
      </span>
    );
  }
  return (
    <a
      href={href}
      title={`${factText(fact)}: ${accuracyText(count)}${state === "thin" ? `, ${words}` : ""}`}
      className={clsx(box, "hover:underline")}
    >
      {Icon && (
        <span className="flex items-center gap-0.5 text-sm font-medium">
          <Icon aria-hidden className="size-3" />
          {percentText(count)}
        </span>
      )}{" "}
      <span className="text-[0.6875rem]">
        {count.right} of {count.asked}
      </span>
    </a>
  );
}

export function FactMap({ classId, filter, facts, canWrite }: Props): ReactNode {
  const weakest = weakestFacts(facts);
  const practice = withQuery(classAddress(classId, "assignments/new"), {
    preset: presetForFacts(facts),
    dice: "practice",
    students: filter.student,
  });
  const promptsOf = (fact: number): string => promptsAddress(classId, { ...filter, fact });
  return (
    <div className="grid gap-x-8 gap-y-4 lg:grid-cols-[16rem_minmax(0,1fr)]">
      <div className="flex flex-col items-start gap-2">
        <h3 className="font-semibold">Practice next</h3>
        {weakest.length === 0 && (
          <p className="text-sm text-muted">No fact with enough answers is under 85%.</p>
        )}
        <ol className="flex flex-wrap gap-x-6 gap-y-2 empty:hidden lg:flex-col lg:gap-0">
          {weakest.map(([fact, count]) => (
            <li key={fact} className="flex items-baseline">
              <span className="w-14 font-semibold">{factText(fact)}</span>{" "}
              <Figure count={count} href={promptsOf(fact)} />
            </li>
          ))}
        </ol>
        {canWrite && (
          <LinkButton href={practice} size="small" className="print:hidden">
            Assign practice dice
          </LinkButton>
        )}
        <ul
          aria-label="Key"
          className="mt-auto flex flex-wrap gap-1.5 pt-2 text-xs lg:flex-col lg:items-start"
        >
          {Object.values(LOOKS).map(({ Icon, tint, words }) => (
            <li key={words} className={clsx("flex items-center gap-1 rounded-md px-2 py-1", tint)}>
              {Icon && <Icon aria-hidden className="size-3" />}
              {words}
            </li>
          ))}
        </ul>
      </div>
      <div
        role="region"
        aria-label="Map of addition facts"
        tabIndex={0}
        className="relative min-w-0 overflow-x-auto"
      >
        <table className="w-full min-w-160 table-fixed border-separate border-spacing-1 text-center">
          <caption className="sr-only">Addition facts: the row’s number plus the column’s</caption>
          <thead>
            <tr>
              <th scope="col" className="w-6 text-muted">
                +
              </th>
              {ADDENDS.map((smaller) => (
                <th key={smaller} scope="col" className="font-semibold">
                  {smaller}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ADDENDS.map((larger) => (
              <tr key={larger}>
                <th scope="row" className="font-semibold">
                  {larger}
                </th>
                {ADDENDS.slice(0, larger).map((smaller) => {
                  const fact = additionFact(smaller, larger);
                  return (
                    <td key={fact} className="p-0">
                      <FactCell fact={fact} count={facts.get(fact) ?? NO_PROMPTS} href={promptsOf(fact)} />
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
