import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { placeOf } from "@/lib/garden/things";
import { Art } from "./art";
import { Character } from "./character";
import { SCENERY } from "./scenery";

const STOPS = 12;
/** However long the road grows, this many places still to come stay in view. */
const STOPS_AHEAD = 2;

const STOP = "absolute size-12 -translate-1/2 rounded-full p-1 md:size-13";

/** A point on the road, in hundredths of the map. Whole numbers are places, which lie low and high in turn. */
function pointAt(stop: number): [x: number, y: number] {
  return [6 + (stop * 88) / (STOPS - 1), 52 + 21 * Math.cos(stop * Math.PI)];
}

function roadTo(end: number): string {
  const steps = Math.ceil(end * 10) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => pointAt((end * step) / steps).join(",")).join(" ");
}

function styleAt(stop: number): CSSProperties {
  const [x, y] = pointAt(stop);
  return { left: `${x.toFixed(2)}%`, top: `${y.toFixed(2)}%` };
}

interface Props {
  openParts: number;
  toNextPart: number;
  character: string | null;
  onVisit: (part: number) => void;
}

/** The child's own way through the year. It counts from where they began, so it tells nobody's stage. */
export function GardenMap({ openParts, toNextPart, character, onVisit }: Props): ReactNode {
  const t = useTranslations("garden");
  const first = Math.max(0, openParts + STOPS_AHEAD - STOPS);
  const here = openParts - 1 - first;
  const line = { fill: "none", strokeLinecap: "round", vectorEffect: "non-scaling-stroke" } as const;
  return (
    <div role="group" aria-label={t("map")} data-map className="relative mx-1 h-28">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden className="size-full">
        <polyline
          points={roadTo(STOPS - 1)}
          {...line}
          strokeWidth="5"
          strokeDasharray="0 11"
          className="stroke-edge"
        />
        <polyline points={roadTo(here + toNextPart)} {...line} strokeWidth="9" className="stroke-sun" />
      </svg>
      {Array.from({ length: STOPS }, (_, stop) => {
        const part = first + stop;
        const { sign } = SCENERY[placeOf(part)];
        if (stop <= here) {
          return (
            <button
              key={part}
              type="button"
              aria-label={t("visit", { place: t(`places.${placeOf(part)}`) })}
              aria-current={stop === here && "location"}
              onClick={() => onVisit(part)}
              style={styleAt(stop)}
              className={clsx(
                STOP,
                "border-3 border-sun hover:bg-sun-soft",
                stop === here ? "z-1 bg-sun" : "bg-white",
              )}
            >
              {stop === here ? (
                <Character
                  name={character}
                  className="absolute -bottom-1 left-1/2 h-[150%] -translate-x-1/2"
                />
              ) : (
                <Art name={sign} className="w-full" />
              )}
            </button>
          );
        }
        // The ring around the next place fills as the child comes nearer.
        const next = stop === here + 1;
        const ring = `conic-gradient(var(--color-brand) ${next ? toNextPart : 0}turn, var(--color-line) 0)`;
        return (
          <span key={part} style={{ ...styleAt(stop), background: ring }} className={STOP}>
            <span className="block rounded-full bg-paper p-1">
              <Art name={sign} className={clsx("w-full", !next && "opacity-45 grayscale")} />
            </span>
          </span>
        );
      })}
    </div>
  );
}
