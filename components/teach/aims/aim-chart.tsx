"use client";

import type { ReactNode } from "react";
import { CartesianGrid, ComposedChart, Line, ReferenceLine, XAxis, YAxis } from "recharts";
import { CHECKUP_LENGTH } from "@/lib/path/checkups";
import type { Aim, AimPoint, AimProgress } from "@/lib/reports/aims";
import { dayText } from "@/lib/reports/periods";
import type { Measure } from "@/lib/reports/results";

interface Props extends Pick<AimProgress, "points" | "baseline"> {
  aim?: Aim;
  measure: Measure;
  notes: { number: number; day: string }[];
}

const DAY_MS = 86_400_000;
const MOST_TICKS = 8;
const AXIS = { tick: { fill: "var(--color-ink)", fontSize: 12 }, tickLine: false };
const timeOf = (day: string): number => Date.parse(day);

/** Shapes tell the points apart, so that the chart reads in black and white. */
function Mark({ x, y, point: { result, run } }: { x: number; y: number; point: AimPoint }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`} strokeWidth={2} className="stroke-brand">
      {run && <circle r={10} className="fill-none stroke-alert" />}
      {result.paper ? (
        <rect x={-4} y={-4} width={8} height={8} className="fill-white" />
      ) : (
        <circle r={4} className="fill-brand" />
      )}
    </g>
  );
}

/** It has the fixed size of its sheet, so that it prints as it looks. The sheet lists the same results as text. */
export function AimChart({ aim, measure, points, baseline, notes }: Props): ReactNode {
  const rows = points.map(({ result, value }) => ({ time: timeOf(result.day), value }));
  const times = [
    ...rows.map(({ time }) => time),
    ...(aim ? [timeOf(aim.dueOn), timeOf(aim.setOn)] : []),
    ...notes.map(({ day }) => timeOf(day)),
  ];
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const step = 7 * DAY_MS * Math.ceil((last - first + 1) / (7 * DAY_MS * MOST_TICKS));
  const ticks = Array.from(
    { length: Math.floor((last - first) / step) + 1 },
    (_, index) => first + index * step,
  );
  const highest = Math.max(aim?.target ?? 0, ...rows.map(({ value }) => value));
  const top = measure === "right" ? CHECKUP_LENGTH : 20 * Math.ceil((highest + 1) / 20);
  const noteDays = [...new Set(notes.map(({ day }) => day))];
  return (
    <div aria-hidden data-aim-chart className="h-70">
      <ComposedChart
        width={690}
        height={280}
        data={rows}
        margin={{ top: 24, right: 16, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          dataKey="time"
          type="number"
          domain={[first - 2 * DAY_MS, last + 2 * DAY_MS]}
          ticks={ticks}
          tickFormatter={(time: number) => dayText(new Date(time).toISOString())}
          {...AXIS}
        />
        <YAxis domain={[0, top]} width={32} axisLine={false} {...AXIS} />
        {noteDays.map((day) => (
          <ReferenceLine
            key={day}
            x={timeOf(day)}
            stroke="var(--color-plum)"
            strokeDasharray="2 3"
            label={{
              value: notes
                .filter((note) => note.day === day)
                .map(({ number }) => number)
                .join(),
              position: "top",
              fill: "var(--color-plum)",
              fontSize: 12,
            }}
          />
        ))}
        {aim && baseline && baseline.day < aim.dueOn && (
          <ReferenceLine
            segment={[
              { x: timeOf(baseline.day), y: baseline.value },
              { x: timeOf(aim.dueOn), y: aim.target },
            ]}
            stroke="var(--color-ink)"
            strokeWidth={2}
            strokeDasharray="8 5"
          />
        )}
        <Line
          dataKey="value"
          stroke="var(--color-brand)"
          strokeWidth={2}
          isAnimationActive={false}
          activeDot={false}
          dot={({ cx = 0, cy = 0, index }) =>
            points[index] && <Mark key={index} x={cx} y={cy} point={points[index]} />
          }
        />
      </ComposedChart>
    </div>
  );
}
