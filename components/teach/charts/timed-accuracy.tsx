import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { secondsText } from "@/lib/reports/periods";
import type { TimedCount } from "@/lib/server/reports/prompt-sums";
import { ChartCell, ChartHead } from "./chart-cell";
import { Figure, TooFew } from "./figure";
import { AccuracyBars } from "./row-charts";

interface Props {
  caption: string;
  /** What the rows are. */
  heading: string;
  rows: { key: string; name: ReactNode; count: TimedCount; href: string; note?: string }[];
}

export function medianText(count: TimedCount | undefined): string {
  return typeof count?.medianMs === "number" ? secondsText(count.medianMs) : "no data";
}

/** Accuracy as bars and figures, with the median time to answer beside it. */
export function TimedAccuracy({ caption, heading, rows }: Props): ReactNode {
  return (
    <DataTable caption={caption}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <ChartHead className="w-full min-w-20 max-sm:hidden" />
          <th scope="col">Accuracy</th>
          <th scope="col" className="sm:whitespace-nowrap">
            Usual time
          </th>
        </tr>
      </thead>
      <tbody className="[&_td]:py-0! [&_th]:py-0!">
        {rows.map(({ key, name, count, href, note }, index) => (
          <tr key={key} className="h-15 lg:h-12">
            <th scope="row" className="max-w-32 truncate text-sm sm:max-w-52">
              {name}
            </th>
            {index === 0 && (
              <ChartCell rows={rows.length} className="max-sm:hidden">
                <AccuracyBars rows={rows.map((row) => ({ main: row.count }))} />
              </ChartCell>
            )}
            <td>
              <Figure count={count} href={href} />
              <TooFew count={count} />
            </td>
            <td className="text-sm whitespace-nowrap">
              {medianText(count)}
              {note && <span className="block text-xs text-sun-dark"> {note}</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
