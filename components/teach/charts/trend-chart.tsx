"use client";

import type { ReactNode } from "react";
import { Area, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from "recharts";
import { accuracyText, isThin, type Count } from "@/lib/reports/accuracy";
import { plotted } from "@/lib/reports/trend";

export interface TrendPoint {
  tick: string;
  label: string;
  /** One for each of the chart's names. The first is the main line. */
  counts: Count[];
}

const AXIS = { tick: { fill: "var(--color-muted)", fontSize: 12 }, tickLine: false, axisLine: false };

function PointTip({ point, names }: { point: TrendPoint | undefined; names: string[] }): ReactNode {
  return (
    point && (
      <div className="rounded-xl border border-line bg-white px-3 py-2 text-sm shadow-card">
        <p className="font-semibold">{point.label}</p>
        {point.counts.map((count, index) => (
          <p key={index}>
            {names[index]}: {accuracyText(count)}
            {isThin(count) && ", too few answers"}
          </p>
        ))}
      </div>
    )
  );
}

export function TrendChart({ points, names }: { points: TrendPoint[]; names: string[] }): ReactNode {
  const rows = points.map(({ tick, counts: [main, beside] }) => ({
    tick,
    ...(main && plotted(main)),
    thin: main !== undefined && isThin(main),
    beside: beside && plotted(beside).value,
  }));
  return (
    <div aria-hidden className="h-56">
      <ComposedChart
        responsive
        width="100%"
        height="100%"
        data={rows}
        margin={{ top: 10, right: 8, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          tickFormatter={(index: number) => rows[index]?.tick ?? ""}
          minTickGap={24}
          padding={{ left: 20, right: 20 }}
          {...AXIS}
        />
        <YAxis domain={[0, 100]} ticks={[0, 25, 50, 75, 100]} unit="%" width={44} {...AXIS} />
        <Tooltip
          isAnimationActive={false}
          content={({ label }) => <PointTip point={points[Number(label)]} names={names} />}
        />
        <Area
          dataKey="range"
          stroke="none"
          fill="var(--color-brand)"
          fillOpacity={0.12}
          activeDot={false}
          connectNulls
          isAnimationActive={false}
        />
        {names.length > 1 && (
          <Line
            dataKey="beside"
            stroke="var(--color-edge)"
            strokeWidth={2}
            strokeDasharray="5 4"
            dot={rows.length === 1}
            isAnimationActive={false}
          />
        )}
        <Line
          dataKey="value"
          stroke="var(--color-brand)"
          strokeWidth={3}
          connectNulls
          isAnimationActive={false}
          dot={({ cx, cy, index }) =>
            rows[index]?.value === null ? null : (
              <circle
                key={index}
                cx={cx}
                cy={cy}
                r={3.5}
                strokeWidth={2}
                className={rows[index]?.thin ? "fill-white stroke-brand" : "fill-brand stroke-brand"}
              />
            )
          }
        />
      </ComposedChart>
    </div>
  );
}
