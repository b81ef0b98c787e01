import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { TableView } from "@/lib/engine/wire";
import { SeatMark } from "./seat-mark";
import type { Words } from "../speech/use-words";

export function Scorecard({ view, words }: { view: TableView; words: Words }): ReactNode {
  const t = useTranslations("play");
  const { scorecard, totals, picked, lastTurn } = view.board;
  const solo = view.names.length === 1;
  return (
    <table className="w-full text-center tabular-nums [&_td]:px-0.5 [&_th]:py-0.5">
      <caption className="sr-only">{t("scorecard")}</caption>
      <thead className={clsx(solo && "sr-only")}>
        <tr>
          <td />
          {view.names.map((_, seat) => (
            <th key={seat} scope="col">
              <SeatMark view={view} seat={seat} className="size-6 text-xs" />
              <span className="sr-only">{words.nameOf(seat)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scorecard.map(({ id, label, scores }) => (
          <tr key={id} className={clsx("border-b border-line", id === picked && "bg-sun-soft")}>
            <th scope="row" className="text-left font-normal text-muted">
              {words.say(label)}
            </th>
            {scores.map((score, seat) => (
              <td
                key={seat}
                data-just-scored={(id === lastTurn?.row && seat === lastTurn.seat) || undefined}
                className="min-w-6 font-medium"
              >
                {score}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot className="font-semibold">
        <tr>
          <th scope="row" className="text-left">
            {t("total")}
          </th>
          {totals.map((total, seat) => (
            <td key={seat}>{total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
