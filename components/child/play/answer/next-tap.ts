import type { Play } from "@/lib/client/use-play";

export type Tap = `key ${number}` | `die ${number}` | "erase" | "check" | "noneLeft";

/** Once the worked answer is shown: what to tap next to enter it, for a child who cannot read it. */
export function nextTap({ view, draft, input }: Pick<Play, "view" | "draft" | "input">): Tap | null {
  const solution = view.prompt?.hint?.solution;
  if (!solution || !input) return null;
  if (solution.type === "noneLeft") return "noneLeft";

  if (solution.type === "number") {
    const digits = String(solution.value);
    if (!digits.startsWith(draft.typed)) return "erase";
    return digits === draft.typed ? "check" : `key ${Number(digits[draft.typed.length])}`;
  }

  const stray = draft.positions.find((position) => !solution.positions.includes(position));
  const position = stray ?? solution.positions.find((wanted) => !draft.positions.includes(wanted));
  return position === undefined ? "check" : `die ${position}`;
}
