import { Fragment } from "react";
import { sum } from "@/lib/tutor/question";
import { smallSum } from "../coach/example";
import { PLUS, type Drawing } from "./drawing";

export const addLeft: Drawing<"addLeft"> = {
  input: "number",
  operation: PLUS,
  ask: ({ addends, step, numerals }, { t }) =>
    t(addends.length === 1 ? "ask.oneDie" : step || numerals ? "ask.addStep" : "ask.addLeft"),
  detail: ({ addends }, { spoken }) => (addends.length > 1 ? `${spoken(addends)}.` : ""),
  sides({ addends, step, numerals }, { answerBox, die, number }) {
    if (numerals)
      return [addends.map((term, at) => number(term, at ? "bg-sun-soft" : "bg-sky-soft")), answerBox];
    const hasSumSoFar = (step?.summed.length ?? 0) > 1;
    return [
      addends.map((term, at) => (hasSumSoFar && at === 0 ? number(term, "bg-sky-soft") : die(term))),
      answerBox,
    ];
  },
  highlight: ({ step }) => step && { dice: step.adding, counted: step.summed },
  example: ({ addends }) => smallSum("result", (terms) => sum(terms) !== sum(addends)),
  instruction: ({ addends }, { t }) => t(addends.length === 1 ? "read" : "add"),
  onPaper({ addends }, { blank, diceRow, term }) {
    const terms = addends.map((addend, index) => (
      <Fragment key={index}>
        {index > 0 && " + "}
        {term(addend)}
      </Fragment>
    ));
    // Signs between more than three dice would not fit the box.
    return (
      <>
        {terms.length > 3 ? diceRow(addends) : terms} = {blank}
      </>
    );
  },
};
