import { facesAt, sum } from "@/lib/tutor/question";
import { smallSum } from "../coach/example";
import { PLUS, type Drawing } from "./drawing";

export const findGroup: Drawing<"findGroup"> = {
  input: "group",
  operation: PLUS,
  ask: ({ groupSize, target }, { t }) => t(`ask.${groupSize}`, { target }),
  detail: (_, { t }) => t("ask.orNoneLeft"),
  sides(asked, { chosen, dice, die, emptyPlace, target }) {
    if (chosen.length >= 2) return [chosen.map(die), target(asked.target)];
    const places = [...chosen.map(die), emptyPlace, emptyPlace].slice(0, 2);
    // A faint third place says that a group may have more than two dice.
    if (asked.groupSize === "any" && dice.length > 2)
      places.push(<span className="flex opacity-40">{emptyPlace}</span>);
    return [places, target(asked.target)];
  },
  attributes: ({ groupSize }) => ({ "data-group-size": groupSize }),
  example: ({ target }) => smallSum("dice", (terms) => sum(terms) !== target),
  instruction: ({ groupSize, target }, { t }) => t(groupSize === "pairs" ? "pair" : "group", { target }),
  onPaper: ({ dice }, { diceRow }) => <span className="*:gap-3">{diceRow(dice)}</span>,
  everyAnswer: ({ dice, groups }) =>
    groups.map((group) =>
      facesAt(dice, group)
        .sort((a, b) => b - a)
        .join(" + "),
    ),
};
