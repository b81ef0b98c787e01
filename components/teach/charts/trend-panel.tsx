"use client";

import { useState, type ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { promptsAddress } from "@/lib/reports/addresses";
import type { PromptFilter } from "@/lib/reports/filters";
import type { Period } from "@/lib/reports/periods";
import { ChartKey } from "./chart-cell";
import { Figure, TooFew } from "./figure";
import { TrendChart, type TrendPoint } from "./trend-chart";

interface Props {
  caption: string;
  classId: string;
  /** The chart's lines, each with the filter that lists its prompts. */
  lines: { name: string; filter: PromptFilter }[];
  points: (TrendPoint & Period)[];
}

/** A chart over time and the same figures as a table, which is built only when it is opened. */
export function TrendPanel({ caption, classId, lines, points }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const swatches = ["h-1 rounded bg-brand", "border-t-2 border-dashed border-edge"];
  return (
    <div className="flex flex-col gap-2">
      <ChartKey
        entries={[
          ...lines.map(({ name }, index) => ({ label: name, swatch: swatches[index] ?? "" })),
          { label: "Wider with fewer answers", swatch: "h-3 bg-brand/15" },
        ]}
      />
      <TrendChart points={points} names={lines.map(({ name }) => name)} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)} className="print:hidden">
        <summary className="w-fit py-1 text-sm text-brand">
          Show as a table<span className="sr-only">: {caption}</span>
        </summary>
        {open && (
          <DataTable caption={caption}>
            <thead>
              <tr>
                <th scope="col">When</th>
                {lines.map(({ name }) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {points.map(({ from, to, label, counts }) => (
                <tr key={from}>
                  <th scope="row" className="whitespace-nowrap">
                    {label}
                  </th>
                  {counts.map((count, index) => (
                    <td key={index}>
                      <Figure
                        count={count}
                        href={promptsAddress(classId, { ...lines[index]?.filter, from, to })}
                      />
                      <TooFew count={count} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </DataTable>
        )}
      </details>
    </div>
  );
}
