import clsx from "clsx";
import type { ReactNode } from "react";
import { cardClass } from "@/components/ui/card";
import {
  countIn,
  countText,
  figuresShown,
  isThin,
  percentText,
  type PartCounts,
} from "@/lib/reports/accuracy";
import { promptsAddress } from "@/lib/reports/addresses";
import type { PromptFilter } from "@/lib/reports/filters";
import { PART_WORDS } from "@/lib/reports/words";

const ALL_PROMPTS = { name: "All prompts", about: "Right first try, with no hint" };

interface Props {
  classId: string;
  filter: PromptFilter;
  parts: PartCounts;
}

export function AccuracyTiles({ classId, filter, parts }: Props): ReactNode {
  const figures = figuresShown(parts);
  return (
    <ul
      aria-label="Accuracy"
      className="mt-3 grid grid-cols-2 gap-2 sm:gap-3 md:grid-cols-4 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none"
    >
      {figures.map((part, index) => {
        const { name, about } = part ? PART_WORDS[part] : ALL_PROMPTS;
        const count = countIn(parts, part);
        const leads = index === 0;
        const soft = leads ? "text-white" : "text-muted";
        return (
          <li key={about}>
            <a
              href={promptsAddress(classId, { ...filter, part })}
              className={clsx(
                "flex h-full flex-wrap content-start items-baseline gap-x-2 px-3 py-1 sm:py-1.5",
                leads
                  ? "rounded-2xl border border-brand bg-brand text-white hover:bg-brand-dark"
                  : [cardClass, "hover:border-brand"],
              )}
            >
              <span className="text-sm font-medium">{name}</span>{" "}
              <span
                className={
                  count.asked > 0 ? "text-lg font-semibold sm:text-2xl" : clsx("leading-7 sm:leading-8", soft)
                }
              >
                {percentText(count)}
              </span>{" "}
              {count.asked > 0 && (
                <span className={clsx("text-xs max-xl:w-full sm:text-sm", soft)}>{countText(count)}</span>
              )}{" "}
              <span className={clsx("w-full text-xs", soft)}>
                {isThin(count) ? "Too few answers to tell" : about}
              </span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
