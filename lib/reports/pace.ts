import { ENOUGH_PROMPTS, type Count } from "./accuracy";

type Timed = Count & { medianMs: number | null };
export type Pace = "counting" | "guessing";

const FEWEST_TO_COMPARE = 3;

function timeOf({ asked, medianMs }: Timed): number | null {
  return asked >= ENOUGH_PROMPTS ? medianMs : null;
}

/** Flags a child who is right but much slower than the class's median, or wrong and much quicker. */
export function paceOf(child: Timed, classmates: Timed[]): Pace | null {
  const times = classmates.flatMap((each) => timeOf(each) ?? []).sort((a, b) => a - b);
  const [own, middle] = [timeOf(child), times[Math.floor(times.length / 2)]];
  if (own === null || middle === undefined || times.length < FEWEST_TO_COMPARE) return null;
  const share = child.right / child.asked;
  if (share >= 0.8 && own >= 1.5 * middle) return "counting";
  return share < 0.6 && own <= 0.5 * middle ? "guessing" : null;
}
