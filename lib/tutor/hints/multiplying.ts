// Steps 2 and 3 for a product, which is drawn as a row of dots for each group.
import type { Message } from "../message";
import { runningTotals, say } from "./say";
import type { Help } from "./types";

export function arrayModel(groups: number, size: number): Help {
  const words = groups === 0 ? "noRows" : size === 0 ? "emptyRows" : "rows";
  return { lines: [say(`model.${words}`, { size })], picture: { type: "array", groups, size } };
}

const product = (a: number, b: number): Message => say("worked.product", { a, b, product: a * b });
const double = (a: number): Message => say("worked.double", { a, sum: 2 * a });

function skipCount(groups: number, size: number): Help {
  const counts = runningTotals(0, Array<number>(groups).fill(size)).join(", ");
  return {
    lines: [say("worked.skipCount", { by: size, counts })],
    picture: { type: "workedArray", groups, size, firstRows: null },
  };
}

/** The first rows are an easier product, and the others are added to it. */
function inTwoParts(groups: number, size: number, firstRows: number): Help {
  const more = groups - firstRows;
  const first = firstRows === 2 ? double(size) : product(firstRows, size);
  const values = { more, a: firstRows * size, b: more * size, sum: groups * size };
  return {
    lines: [first, more === firstRows ? double(firstRows * size) : say("worked.moreGroups", values)],
    picture: { type: "workedArray", groups, size, firstRows },
  };
}

export function workedProduct(groups: number, size: number): Help {
  const picture = { type: "workedArray", groups, size, firstRows: null } as const;
  if (groups <= 1 || size === 0) {
    const words = groups === 0 ? "noGroups" : size === 0 ? "emptyGroups" : "oneGroup";
    return { lines: [say(`worked.${words}`), product(groups, size)], picture };
  }
  if (groups === 2) return { lines: [double(size)], picture };
  if ([1, 2, 5].includes(size)) return skipCount(groups, size);
  if (groups === 5) {
    const turned = skipCount(size, groups);
    return { ...turned, lines: [say("worked.turnAround", { a: groups, b: size }), ...turned.lines] };
  }
  return inTwoParts(groups, size, groups < 5 ? 2 : 5);
}
