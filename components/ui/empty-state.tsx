import type { ReactNode } from "react";

interface Props {
  title: string;
  children?: ReactNode;
  /** A button for adding what is missing, such as "Add students". */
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
