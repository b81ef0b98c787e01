import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { PLACES, placeOf } from "@/lib/garden/things";
import type { GardenPart as Part } from "@/lib/server/garden/view-garden";
import { Art } from "./art";
import { Flower } from "./flower";
import { SCENERY } from "./scenery";

/** A bed shows no more than this, so a child who knows fewer facts soon has as full a bed as any. */
const FLOWERS_IN_A_BED = 14;
/** The bed fills from its middle outward, with gaps, so that a few flowers look planted on purpose. */
const PLANTING_ORDER = [9, 3, 12, 5, 7, 1, 10, 0, 8, 2, 11, 4, 13, 6];
/** When the places come round again, they are seen at sunset and then at dawn. */
const LIGHTS = [undefined, "#ffb88a", "#f7c6f0"];

/** Three rows of five, nearer rows lower, with room for the character on the left. */
export function spotStyle(spot: number): CSSProperties {
  const row = Math.floor(spot / 5);
  return { left: `${[15, 21.5, 18][row]! + (spot % 5) * 15.6}%`, top: `${35 + row * 16.5}%`, width: "14.5%" };
}

interface Props extends Part {
  part: number;
  /** The spot whose thing has just arrived. */
  newSpot?: number;
  onTouch?: (thing: string) => void;
}

/** One part of the garden, as a picture four wide by three high. Whatever holds it names it for screen readers. */
export function GardenPart({ part, things, flowers, newSpot, onTouch }: Props): ReactNode {
  const { sky, hills, ground, patch, props } = SCENERY[placeOf(part)];
  const light = LIGHTS[Math.floor(part / PLACES.length) % LIGHTS.length];
  return (
    <div
      aria-hidden
      className="relative aspect-4/3 w-full overflow-hidden"
      style={{ background: light ? `linear-gradient(${sky}, ${light} 40%)` : sky }}
    >
      <svg viewBox="0 0 400 300" className="absolute inset-0 size-full">
        <path d="M0 90q70-45 150-8t130-10 120 8v60H0z" fill={hills} />
        <path d="M0 110q110-18 210-6t190-2v198H0z" fill={ground} />
        <path d={patch[0]} fill={patch[1]} />
        <path d="M0 288q200-14 400 0v12H0z" fill="#9a6a44" />
      </svg>
      {props.map(([name, x, y, size], at) => (
        <Art
          key={at}
          name={name}
          className="absolute"
          style={{ left: `${x}%`, bottom: `${100 - y}%`, width: `${size}%` }}
        />
      ))}
      {things
        .toSorted((a, b) => a.spot - b.spot)
        .map(({ thing, spot }) => (
          <span
            key={spot}
            data-thing={thing}
            style={spotStyle(spot)}
            onClick={() => onTouch?.(thing)}
            className={clsx("garden-thing absolute", spot === newSpot && "arriving")}
          >
            <Art name={thing} className="w-full" />
            {spot === newSpot && <Art name="sparkles" className="absolute -top-1/5 -right-1/5 w-1/2" />}
          </span>
        ))}
      <div className="pointer-events-none absolute inset-x-[1.5%] bottom-[1.5%] flex items-end">
        {Array.from({ length: FLOWERS_IN_A_BED }, (_, place) => (
          <Flower
            key={place}
            place={place}
            fact={flowers[PLANTING_ORDER[place]!]}
            className="min-w-0 flex-1 px-[0.3%]"
          />
        ))}
      </div>
    </div>
  );
}
