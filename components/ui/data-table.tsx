import type { ReactNode } from "react";

/** Styles the `thead` and `tbody` inside it, and scrolls sideways on a phone. */
export function DataTable({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <div role="region" aria-label={caption} tabIndex={0} className="relative overflow-x-auto">
      <table className="data-table">
        <caption className="sr-only">{caption}</caption>
        {children}
      </table>
    </div>
  );
}
