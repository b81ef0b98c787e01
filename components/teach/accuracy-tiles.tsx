import clsx from "clsx";
import type { ReactNode } from "react";
import { cardClass } from "@/components/ui/card";
import { countText, isThin, overall, percentText, type PartCounts } from "@/lib/reports/accuracy";
import { promptsAddress } from "@/lib/reports/addresses";
import type { PromptFilter } from "@/lib/reports/filters";
import { PART_NAMES } from "@/lib/reports/words";

const TILES = [
  { part: "adding", about: "Sums and missing partners" },
  { part: undefined, about: "Right first try, with no hint" },
  { part: "finding", about: "Spotting groups in Sevens" },
  { part: "rules", about: "Scores of 0, 30 or 50 in Yacht" },
] as const;

interface Props {
  classId: string;
  filter: PromptFilter;
  parts: PartCounts;
}

export function AccuracyTiles({ classId, filter, parts }: Props): ReactNode {
  return (
    <ul aria-label="Accuracy" className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {TILES.map(({ part, about }) => {
        const count = part ? parts[part] : overall(parts);
        const leads = part === "adding";
        const soft = leads ? "text-white" : "text-muted";
        return (
          <li key={about}>
            <a
              href={promptsAddress(classId, { ...filter, part })}
              className={clsx(
                "block h-full px-4 py-3",
                leads
                  ? "rounded-2xl bg-brand text-white hover:bg-brand-dark"
                  : [cardClass, "hover:border-brand"],
              )}
            >
              <span className="block font-medium">{part ? PART_NAMES[part] : "All prompts"}</span>{" "}
              <span className="flex flex-wrap items-baseline gap-x-2">
                <span className={count.asked > 0 ? "text-3xl font-semibold" : clsx("text-xl/9", soft)}>
                  {percentText(count)}
                </span>{" "}
                {count.asked > 0 && <span className={clsx("text-sm", soft)}>{countText(count)}</span>}
              </span>{" "}
              <span className={clsx("block text-xs", soft)}>
                {isThin(count) ? "Too few answers to tell" : about}
              </span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
