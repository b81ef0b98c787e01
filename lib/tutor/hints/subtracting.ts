// Steps 2 and 3 for a difference, which can be seen as taking away or as the distance between two numbers.
import { jumpsToTry, MOST_HOPS, roundJumps } from "./jumps-up";
import { equation, runningTotals, say, subtraction } from "./say";
import type { Help, Picture } from "./types";

/** Two ten-frames. */
const MOST_TO_CROSS_OUT = 20;

export function distanceModel(whole: number, part: number): Help {
  const words = whole - part <= MOST_HOPS ? "hopUp" : "jumpUp";
  return {
    lines: [say(`model.${words}`, { whole, part })],
    picture: { type: "hopsUp", whole, part },
  };
}

export function takingModel(whole: number, part: number): Help {
  if (whole > MOST_TO_CROSS_OUT) return distanceModel(whole, part);
  return {
    lines: [part === 0 ? say("model.crossOutNone") : say("model.crossOut", { part })],
    picture: { type: "crossOut", whole, part, solved: false },
  };
}

function thinkAddition(whole: number, part: number, picture: Picture): Help {
  return {
    lines: [say("worked.thinkAddition"), equation(part, whole - part), subtraction(whole, part, "soMinus")],
    picture,
  };
}

function countUp(whole: number, part: number): Help {
  const jumps = jumpsToTry(part, whole);
  return {
    lines: [
      say("worked.countUp", { part, counts: runningTotals(part, jumps).join(", "), hops: jumps.length }),
    ],
    picture: { type: "jumpsUp", whole, part, jumps },
  };
}

export function workedDistance(whole: number, part: number): Help {
  const distance = whole - part;
  if (distance <= 3) return countUp(whole, part);
  const jumps = part === 0 ? [distance] : roundJumps(part, whole);
  const picture: Picture = { type: "jumpsUp", whole, part, jumps };
  if (jumps.length === 1) return thinkAddition(whole, part, picture);
  return {
    lines: [
      say("worked.jumpUp", { part, counts: runningTotals(part, jumps).join(", ") }),
      say("worked.addJumps", { jumps: jumps.join("\u00a0+\u00a0"), sum: distance }),
    ],
    picture,
  };
}

function countBack(whole: number, part: number): Help {
  const counts = runningTotals(whole, Array<number>(part).fill(-1)).join(", ");
  return {
    lines: [say("worked.countBack", { whole, counts })],
    picture: { type: "jumpsDown", whole, jumps: Array<number>(part).fill(1) },
  };
}

function downThroughTen(whole: number, part: number): Help {
  const [toTen, rest] = [whole - 10, part - (whole - 10)];
  return {
    lines: [say("worked.downToTen"), subtraction(whole, toTen), subtraction(10, rest, "thenMinus")],
    picture: { type: "jumpsDown", whole, jumps: [toTen, rest] },
  };
}

export function workedTaking(whole: number, part: number): Help {
  if (whole > MOST_TO_CROSS_OUT) return workedDistance(whole, part);
  const left = whole - part;
  const picture: Picture = { type: "crossOut", whole, part, solved: true };
  if (part === 0 || left === 0)
    return {
      lines: [say(part === 0 ? "worked.takeNone" : "worked.takeAll"), subtraction(whole, part)],
      picture,
    };
  if (part === left) return thinkAddition(whole, part, picture);
  if (part <= 2 && part < left) return countBack(whole, part);
  if (left <= 2) return countUp(whole, part);
  if (whole <= 10 || left >= 10) return thinkAddition(whole, part, picture);
  // From 8 or 9 it is only a short way up to ten.
  return part >= 8 ? workedDistance(whole, part) : downThroughTen(whole, part);
}
