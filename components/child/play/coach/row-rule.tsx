import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ScorecardRow } from "@/lib/engine/wire";
import { DiceRow } from "../dice/die";
import { useDiceLook } from "../player";
import type { Words } from "../speech/use-words";

/** How the picked row scores, with its fixed example. */
export function RowRule({ row, words }: { row: ScorecardRow; words: Words }): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  return (
    <div className="flex flex-col items-center gap-2 rounded-2xl bg-paper px-4 py-2 text-center md:py-3 md:text-xl">
      {row.rule && <p>{words.say(row.rule)}</p>}
      {row.example && (
        <p className="flex items-center gap-2 text-sm text-muted md:text-base">
          {t("likeThis")}
          <DiceRow dice={row.example} {...look} className="size-7 md:size-9" />
        </p>
      )}
    </div>
  );
}
