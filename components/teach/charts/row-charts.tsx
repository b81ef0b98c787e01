"use client";

// Each chart is drawn in one cell that spans its table's rows, a bar beside each row. The table is its text alternative.
import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, ErrorBar, XAxis, YAxis } from "recharts";
import { isThin, type Count } from "@/lib/reports/accuracy";
import { plotted } from "@/lib/reports/trend";

const STILL = { isAnimationActive: false };

function RowChart({ rows, children }: { rows: object[]; children: ReactNode }): ReactNode {
  return (
    <div aria-hidden className="absolute inset-x-2 inset-y-0">
      <BarChart
        responsive
        width="100%"
        height="100%"
        layout="vertical"
        data={rows}
        barGap={2}
        margin={{ top: 0, right: 2, bottom: 0, left: 1 }}
        accessibilityLayer={false}
      >
        <CartesianGrid horizontal={false} stroke="var(--color-line)" />
        <XAxis type="number" domain={[0, 100]} ticks={[0, 50, 100]} allowDataOverflow hide />
        <YAxis type="category" hide />
        {children}
      </BarChart>
    </div>
  );
}

/** A thick bar with a whisker for its interval, pale when there are too few answers; and a thin bar to compare. */
export function AccuracyBars({ rows }: { rows: { main: Count; beside?: Count }[] }): ReactNode {
  const bars = rows.map(({ main, beside }) => {
    const { value, range } = plotted(main);
    return {
      value,
      reach: value !== null && range ? [value - range[0], range[1] - value] : undefined,
      beside: beside && plotted(beside).value,
      fillOpacity: isThin(main) ? 0.2 : 1,
    };
  });
  return (
    <RowChart rows={bars}>
      <Bar dataKey="value" fill="var(--color-brand)" barSize={16} radius={[0, 4, 4, 0]} {...STILL}>
        <ErrorBar
          dataKey="reach"
          direction="x"
          width={0}
          stroke="var(--color-sun)"
          strokeWidth={2}
          {...STILL}
        />
      </Bar>
      {rows.some(({ beside }) => beside) && (
        <Bar dataKey="beside" fill="var(--color-edge)" barSize={4} radius={2} {...STILL} />
      )}
    </RowChart>
  );
}

export function CompletionBars({
  rows,
}: {
  rows: { done: number; started: number; of: number }[];
}): ReactNode {
  const share = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);
  const bars = rows.map(({ done, started, of }) => ({ done: share(done, of), started: share(started, of) }));
  return (
    <RowChart rows={bars}>
      <Bar
        dataKey="done"
        stackId="all"
        fill="var(--color-brand)"
        background={{ fill: "var(--color-sand)" }}
        barSize={16}
        {...STILL}
      />
      <Bar dataKey="started" stackId="all" fill="var(--color-sun)" barSize={16} {...STILL} />
    </RowChart>
  );
}
