// How to add these numbers, by the strategy that suits them.
import { facesBeside } from "../question";
import { equation, runningTotals, say } from "./say";
import type { Help } from "./types";

function countOn(start: number, hops: number): Help {
  const counts = runningTotals(start, Array<number>(hops).fill(1)).join(", ");
  return {
    lines: [say("worked.countOn", { start, counts })],
    picture: { type: "numberLine", start, hops, solved: true },
  };
}

function doubles(larger: number, smaller: number): Help {
  const double = say("worked.double", { a: smaller, sum: 2 * smaller });
  return {
    lines: larger === smaller ? [double] : [double, say("worked.oneMore", { sum: larger + smaller })],
    picture: { type: "doubles", addends: [larger, smaller] },
  };
}

/** Splits `ones` into jumps that stop at the next ten: 8 + 5 is a jump of 2 and then 3. */
function throughTen(start: number, ones: number): number[] {
  const toTen = 10 - (start % 10);
  return (ones > toTen ? [toTen, ones - toTen] : [ones]).filter((jump) => jump > 0);
}

function byJumps(words: string, terms: number[], start: number, jumps: number[]): Help {
  const stops = [start, ...runningTotals(start, jumps)];
  return {
    lines: [
      say(`worked.${words}`),
      ...jumps.map((jump, index) => equation(stops[index] ?? start, jump, index > 0 ? "then" : "equation")),
    ],
    picture: { type: "jumps", terms, start, jumps },
  };
}

export function addTwo(a: number, b: number): Help {
  const [larger, smaller] = [Math.max(a, b), Math.min(a, b)];
  if (smaller >= 10) {
    const ones = smaller % 10;
    if (ones > 0) return byJumps("tensFirst", [a, b], larger, [smaller - ones, ones]);
    const jumps = Array<number>(smaller / 10).fill(10);
    return {
      lines: [say("worked.countOnTens", { start: larger, counts: runningTotals(larger, jumps).join(", ") })],
      picture: { type: "jumps", terms: [a, b], start: larger, jumps },
    };
  }
  if (larger === smaller) return doubles(larger, smaller);
  if (smaller <= 2) return countOn(larger, smaller);
  if (larger - smaller === 1 && larger < 10) return doubles(larger, smaller);
  const jumps = throughTen(larger, smaller);
  if (jumps.length > 1) return byJumps(larger < 10 ? "makeTen" : "nextTen", [a, b], larger, jumps);
  return larger >= 10 && smaller > 4 ? byJumps("addOnes", [a, b], larger, jumps) : countOn(larger, smaller);
}

/** The faces with the first pair that passes `suits` moved to the front. */
function pairFirst(faces: number[], suits: (a: number, b: number) => boolean): number[] | null {
  for (const [first, a] of faces.entries()) {
    for (const [second, b] of faces.entries()) {
      if (first < second && suits(a, b)) return [a, b, ...facesBeside(faces, [first, second])];
    }
  }
  return null;
}

function addMany(faces: number[]): Help {
  const largestFirst = [...faces].sort((a, b) => b - a);
  const tenFirst = pairFirst(largestFirst, (a, b) => a + b === 10);
  const terms = tenFirst ?? largestFirst;
  const [start = 0, ...jumps] = terms;
  const stops = runningTotals(start, jumps);
  if (jumps.every((jump) => jump === start)) {
    return {
      lines: [say("worked.skipCount", { by: start, counts: [start, ...stops].join(", ") })],
      picture: { type: "jumps", terms, start: 0, jumps: terms },
    };
  }
  const second = jumps[0] ?? 0;
  const rest =
    jumps.length === 2
      ? equation(start + second, jumps[1] ?? 0, "then")
      : say("worked.addTheRest", { counts: stops.slice(1).join(", ") });
  const opening =
    second === start && !tenFirst
      ? say("worked.double", { a: start, sum: 2 * start })
      : equation(start, second);
  return {
    lines: [opening, rest],
    picture: { type: "jumps", terms, start, jumps },
  };
}

export function addDice(faces: number[], highestFace: number): Help {
  const [a = 0, b] = faces;
  if (faces.length > 2) return addMany(faces);
  if (b === undefined) {
    return {
      lines: [say("worked.countDots", { counts: runningTotals(0, Array<number>(a).fill(1)).join(", ") })],
      picture: { type: "countPips", dice: faces, highestFace, solved: true },
    };
  }
  if (a === 0 || b === 0) {
    return {
      lines: [say("worked.addNone"), equation(a, b)],
      picture: { type: "tenFrames", dice: faces, highestFace, solved: true },
    };
  }
  const help = addTwo(a, b);
  // Two dice that cross ten are easier to see in ten-frames than on a line.
  if (help.picture?.type !== "jumps") return help;
  return {
    ...help,
    picture: { type: "tenFrames", dice: [Math.max(a, b), Math.min(a, b)], highestFace, solved: true },
  };
}
