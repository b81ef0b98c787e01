import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { DiceRow } from "@/components/child/play/dice/die";
import { answerText, questionText, rightAnswerText } from "@/lib/reports/describe-prompt";
import { isRight, type Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";

interface Props {
  question: Question;
  /** The child's attempts, in order. */
  answers: Answer[];
  className?: string;
}

export function AnswerChip({ question, answer }: { question: Question; answer: Answer }): ReactNode {
  const right = isRight(question, answer);
  const Icon = right ? Check : X;
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-1 rounded-lg px-2 py-0.5 font-medium",
        right ? "bg-good-soft text-good" : "bg-alert-soft text-alert",
      )}
    >
      <Icon
        role="img"
        aria-hidden={false}
        aria-label={right ? "Right:" : "Wrong:"}
        className="size-4 shrink-0"
      />
      {answerText(question, answer)}
    </span>
  );
}

/** One prompt as a teacher reads it: the dice, the question, and what the child answered. */
export function PromptSummary({ question, answers, className }: Props): ReactNode {
  const solved = answers.some((answer) => isRight(question, answer));
  return (
    <div className={clsx("flex flex-wrap items-center gap-x-3 gap-y-1.5 text-sm", className)}>
      {question.dice.length > 0 && !question.numerals && (
        <DiceRow dice={question.dice} highestFace={question.highestFace} className="size-7" />
      )}
      <span>{questionText(question)}</span>
      <span className="flex flex-wrap items-center gap-1.5">
        {answers.map((answer, index) => (
          <AnswerChip key={index} question={question} answer={answer} />
        ))}
        {!solved && <span className="text-muted">Right answer: {rightAnswerText(question)}</span>}
      </span>
    </div>
  );
}
