import type { ReactNode } from "react";
import type { Level } from "@/lib/tutor/level";

const STEM_TOPS: Record<Level, number> = { notEnough: 92, needsHelp: 68, gettingThere: 36, secure: 30 };

function Leaves({ y, size }: { y: number; size: number }): ReactNode {
  return [1, -1].map((side) => (
    <path
      key={side}
      d="M0 0C1-12 11-17 23-15C22-4 13 3 0 0z"
      transform={`translate(50 ${y}) scale(${side * size} ${size})`}
      className={side > 0 ? "fill-good" : "fill-brand"}
    />
  ));
}

/** A seed, a sprout, a bud or a flower. Every stage looks healthy: nothing wilts. */
export function Plant({ level }: { level: Level }): ReactNode {
  return (
    <svg viewBox="0 0 100 104" aria-hidden className="h-28">
      <path d={`M50 94V${STEM_TOPS[level]}`} strokeWidth={4} strokeLinecap="round" className="stroke-good" />
      {level === "notEnough" && (
        <>
          <path
            d="M50 78q0-8 7-11"
            fill="none"
            strokeWidth={3.5}
            strokeLinecap="round"
            className="stroke-good"
          />
          <ellipse cx={50} cy={84} rx={8} ry={10} strokeWidth={1.5} className="fill-sun stroke-sun-dark" />
        </>
      )}
      {level === "needsHelp" && <Leaves y={70} size={0.9} />}
      {(level === "gettingThere" || level === "secure") && (
        <>
          <Leaves y={82} size={1.1} />
          <Leaves y={63} size={0.8} />
        </>
      )}
      {level === "gettingThere" && <path d="M50 20q14 16 0 22q-14-6 0-22z" className="fill-plum" />}
      {level === "secure" && (
        <>
          {[0, 60, 120, 180, 240, 300].map((angle) => (
            <ellipse
              key={angle}
              cx={50}
              cy={12}
              rx={8}
              ry={11}
              transform={`rotate(${angle} 50 26)`}
              className="fill-sun"
            />
          ))}
          <circle cx={50} cy={26} r={8} className="fill-plum" />
        </>
      )}
      <path d="M16 103q4-13 34-13t34 13z" className="fill-sun-dark" />
    </svg>
  );
}
