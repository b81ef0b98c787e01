import { Fragment, type ReactNode } from "react";
import { DiceRow, Die, type DiceStyle } from "@/components/play/die";
import type { Translate } from "@/lib/server/i18n/messages";
import type { Problem } from "@/lib/server/printouts/problems";
import { sentenceOf } from "@/lib/tutor/grade";
import { facesAt } from "@/lib/tutor/question";

function instructionOf({ question, row }: Problem, t: Translate): string {
  switch (question.kind) {
    case "findGroup":
      return t(`printouts.worksheet.${question.groupSize === "pairs" ? "pair" : "group"}`, {
        target: question.target,
      });
    case "addLeft":
      return t(`printouts.worksheet.${question.addends.length === 1 ? "read" : "add"}`);
    case "missingPartner":
      return t("printouts.worksheet.missing", { target: question.target });
    case "scoreCategory":
      return t("printouts.worksheet.score", {
        category: row ? t(row.label.key, row.label.values) : question.category,
      });
    case "addToTotal":
      return t("printouts.worksheet.total");
  }
}

/** Every right answer, since a roll can hold several groups. */
export function keyOf({ question }: Problem, t: Translate): string {
  if (question.kind === "findGroup") {
    const groups = question.groups.map((group) =>
      facesAt(question.dice, group)
        .sort((a, b) => b - a)
        .join(" + "),
    );
    return [...new Set(groups)].join(` ${t("printouts.worksheet.or")} `);
  }
  const { terms, result } = sentenceOf(question);
  if (question.kind === "missingPartner") return `${terms[1]} (${terms.join(" + ")} = ${result})`;
  return terms.length > 1 ? `${result} (${terms.join(" + ")})` : String(result);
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
  const blank = <span className="h-11 w-13 shrink-0 rounded-lg border-2 border-dashed border-edge" />;
  const term = (value: number): ReactNode =>
    value > highestFace ? value : <Die face={value} label={String(value)} {...look} />;
  switch (question.kind) {
    case "findGroup":
      return (
        <span className="*:gap-3">
          <DiceRow dice={question.dice} {...look} />
        </span>
      );
    case "addLeft": {
      // Signs between more than three dice would not fit the box.
      const terms = question.addends.map((addend, index) => (
        <Fragment key={index}>
          {index > 0 && " + "}
          {term(addend)}
        </Fragment>
      ));
      return (
        <>
          {terms.length > 3 ? <DiceRow dice={question.addends} {...look} /> : terms} = {blank}
        </>
      );
    }
    case "missingPartner":
      return (
        <>
          {term(question.have)} + {blank} = {question.target}
        </>
      );
    case "scoreCategory":
      return (
        <>
          <DiceRow dice={question.dice} {...look} /> {blank}
        </>
      );
    case "addToTotal":
      return (
        <>
          {question.total} + {question.turnScore} = {blank}
        </>
      );
  }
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
