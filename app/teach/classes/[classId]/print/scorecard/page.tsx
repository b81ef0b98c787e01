import clsx from "clsx";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DiceRow } from "@/components/child/play/dice/die";
import type { BoardView } from "@/lib/engine/wire";
import { orNotFound } from "@/lib/server/requests/page";
import { locales, translator, type Translate } from "@/lib/server/platform/messages";
import { blankScorecard } from "@/lib/server/printouts/blank-scorecard";
import { classForPage } from "@/lib/server/requests/class-for-page";
import { Printout, Sheet, type PrintParams } from "@/components/teach/print/paper";

export const metadata: Metadata = { title: "Blank scorecard" };

/** Rows to print for a game that is played to a target score, and so has no fixed number of rounds. */
const ROWS_TO_A_GOAL = 20;
/** Up to this many rows, a page has room for two games. */
const SHORT_CARD = 6;

function Grid({ board, t }: { board: BoardView; t: Translate }): ReactNode {
  const { scorecard, totals, ending, highestFace, picksRows } = board;
  const spareRows = "goal" in ending ? ROWS_TO_A_GOAL - scorecard.length : 0;
  const boxes = totals.map((_, seat) => <td key={seat} />);
  return (
    <table className="w-full flex-1 table-fixed text-left [&_:is(td,th)]:border [&_:is(td,th)]:border-edge [&_th]:px-2">
      <tbody>
        <tr className="bg-paper">
          <th scope="row" className={clsx("font-semibold", picksRows && "w-[46%]")}>
            {t("printouts.name")}
          </th>
          {boxes}
        </tr>
        {scorecard.map(({ id, label, rule, example }) => (
          <tr key={id}>
            <th scope="row" className="font-medium">
              <span className="flex items-center justify-between gap-2 leading-4">
                {t(label.key, label.values)}
                {example && <DiceRow dice={example} highestFace={highestFace} className="size-4" />}
              </span>
              {rule && (
                <span className="block text-xs font-normal text-muted">{t(rule.key, rule.values)}</span>
              )}
            </th>
            {boxes}
          </tr>
        ))}
        {Array.from({ length: spareRows }, (_, index) => (
          <tr key={index}>
            <th scope="row" className="font-medium">
              {scorecard.length + index + 1}
            </th>
            {boxes}
          </tr>
        ))}
        <tr className="bg-paper">
          <th scope="row" className="font-semibold">
            {t("printouts.scorecard.total")}
          </th>
          {boxes}
        </tr>
      </tbody>
    </table>
  );
}

export default async function ScorecardPage({ params, searchParams }: PrintParams): Promise<ReactNode> {
  const { actor, current, base } = await classForPage((await params).classId);
  const { rules, language } = await searchParams;
  const { title, board } = await orNotFound(blankScorecard(actor, current.id, String(rules)));
  const locale = locales().find((known) => known === language) ?? current.locale;
  const t = translator(locale);
  const { highestFace, roll, howToPlay, ending } = board;
  const needs = t(`printouts.scorecard.${highestFace === 6 ? "dice" : "specialDice"}`, {
    count: roll?.count ?? 0,
    highestFace,
  });
  return (
    <Printout back={`${base}/print`} about="Print one for each group of up to four.">
      <Sheet locale={locale} title={t(title.key)} subtitle={`${needs} ${t("printouts.scorecard.players")}`}>
        <div>
          <h3 className="text-base font-semibold">{t("printouts.scorecard.how")}</h3>
          <ol className="list-decimal pl-6">
            {howToPlay.map(({ text, dice }) => (
              <li key={text.key}>
                {t(text.key, text.values)}{" "}
                {dice && <DiceRow dice={dice} highestFace={highestFace} className="size-5" />}
              </li>
            ))}
          </ol>
        </div>
        <Grid board={board} t={t} />
        {"rounds" in ending && ending.rounds <= SHORT_CARD && <Grid board={board} t={t} />}
      </Sheet>
    </Printout>
  );
}
