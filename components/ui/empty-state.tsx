import type { ReactNode } from "react";

interface Props {
  title: string;
  children?: ReactNode;
  /** The button that fills the page. */
  action?: ReactNode;
}

export function EmptyState({ title, children, action }: Props): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 rounded-xl border border-dashed border-line px-4 py-8 text-center">
      <p className="font-semibold">{title}</p>
      {children && <p className="max-w-prose text-muted">{children}</p>}
      {action && <div className="mt-2 flex flex-wrap justify-center gap-2 print:hidden">{action}</div>}
    </div>
  );
}
