import { PLACES, thingsOf } from "@/lib/garden/things";
import { LOOKS } from "./looks";
import { SCENERY } from "./scenery";

/** Pictures that components name themselves. A test finds any that is missing here. */
const NAMED = ["wrapped-gift", "trophy", "sports-medal", "sailboat", "sparkles", "locked", "crescent-moon"];

/** Every picture that Pipsum takes from Microsoft's Fluent Emoji set. `docs/credits.md` has its licence. */
export const ALL_PICTURES = [
  ...new Set([
    ...NAMED,
    ...Object.values(LOOKS).map(([head]) => head),
    ...PLACES.flatMap(thingsOf),
    ...Object.values(SCENERY).flatMap(({ sign, props }) => [sign, ...props.map(([name]) => name)]),
  ]),
];
