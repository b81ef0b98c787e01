import type { ReactNode } from "react";
import { DiceRow, Die, type DiceStyle } from "@/components/child/play/dice/die";
import { drawingOf } from "@/components/child/play/prompts";
import type { Translate } from "@/lib/server/platform/messages";
import type { Problem } from "@/lib/server/printouts/problems";
import { asksNumber, rightNumber, sentenceOf } from "@/lib/tutor/prompts";

function instructionOf({ question, row }: Problem, t: Translate): string {
  return drawingOf(question).instruction(question, {
    t: (key, values) => t(`printouts.worksheet.${key}`, values),
    rowName: row ? t(row.label.key, row.label.values) : "",
  });
}

/** The answer with the sum behind it, or every right answer where there can be several. */
export function keyOf({ question }: Problem, t: Translate): string {
  const { everyAnswer, operation } = drawingOf(question);
  if (!asksNumber(question))
    return [...new Set(everyAnswer?.(question))].join(` ${t("printouts.worksheet.or")} `);
  const [answer, { terms, result }] = [rightNumber(question), sentenceOf(question)];
  if (terms.length < 2) return String(answer);
  return `${answer} (${terms.join(` ${operation.sign} `)}${answer === result ? "" : ` = ${result}`})`;
}

function Working({
  problem: { question },
  diceStyle,
}: {
  problem: Problem;
  diceStyle: DiceStyle;
}): ReactNode {
  const { highestFace } = question;
  const look = { highestFace, diceStyle, className: highestFace > 6 ? "size-14" : "size-10" };
  return drawingOf(question).onPaper(question, {
    term: (value) => (value > highestFace ? value : <Die face={value} label={String(value)} {...look} />),
    diceRow: (faces) => <DiceRow dice={faces} {...look} />,
    blank: <span className="h-11 w-13 shrink-0 rounded-lg border-2 border-dashed border-edge" />,
  });
}

interface Props {
  number: number;
  problem: Problem;
  diceStyle: DiceStyle;
  t: Translate;
}

export function ProblemBox({ number, problem, diceStyle, t }: Props): ReactNode {
  const rule = problem.row?.rule;
  return (
    <li className="flex flex-col rounded-xl border border-edge px-3 py-2">
      <p>
        <strong className="mr-1 font-semibold text-brand">{number}.</strong> {instructionOf(problem, t)}
      </p>
      {rule && <p className="text-xs text-muted">{t(rule.key, rule.values)}</p>}
      <div className="flex flex-1 items-center justify-center gap-2 text-2xl font-medium">
        <Working problem={problem} diceStyle={diceStyle} />
      </div>
    </li>
  );
}
