import type { ReactNode } from "react";

/** Folded away, since most teachers never need it. */
export function ConnectionHelp({ advice }: { advice: string[] }): ReactNode {
  return (
    <details>
      <summary className="py-1 font-medium text-brand">It does not open</summary>
      <ol className="mt-1 flex max-w-prose list-decimal flex-col gap-2 pl-5 text-sm">
        {advice.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </details>
  );
}
