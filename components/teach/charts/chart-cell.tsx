import clsx from "clsx";
import type { ReactNode } from "react";

/** The header cell above a chart, which shows its scale. */
export function ChartHead({ className }: { className: string }): ReactNode {
  return (
    <th scope="col" className={className}>
      <span className="sr-only">Chart</span>
      <span aria-hidden className="flex justify-between text-xs font-normal">
        <span>0</span>
        <span className="max-sm:hidden">50%</span>
        <span>100%</span>
      </span>
    </th>
  );
}

/** Goes in the first row. The rows must all be one height, for the bars to line up with them. */
export function ChartCell({
  rows,
  className,
  children,
}: {
  rows: number;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <td rowSpan={rows} className={clsx("relative", className)}>
      {children}
    </td>
  );
}

export function ChartKey({ entries }: { entries: { swatch: string; label: string }[] }): ReactNode {
  return (
    <p aria-hidden className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
      {entries.map(({ swatch, label }) => (
        <span key={label} className="inline-flex items-center gap-1.5">
          <span className={`inline-block w-5 ${swatch}`} />
          {label}
        </span>
      ))}
    </p>
  );
}
