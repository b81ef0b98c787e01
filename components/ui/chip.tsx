import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** A checkbox or radio button in an outlined label, all of which can be tapped. */
export function Chip({ children, className, ...props }: ComponentProps<"input">): ReactNode {
  return (
    <label
      className={clsx(
        "flex min-h-11 min-w-0 cursor-pointer items-center gap-2 rounded-xl border border-line bg-white px-3 py-1 has-checked:border-brand has-checked:bg-brand-soft has-disabled:cursor-default has-disabled:text-muted",
        className,
      )}
    >
      <input type="checkbox" className="size-5 shrink-0 accent-brand" {...props} />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </label>
  );
}

export function ChipGroup({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-medium">{legend}</legend>
      <div className="flex flex-wrap gap-2">{children}</div>
    </fieldset>
  );
}
