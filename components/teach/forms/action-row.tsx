import type { ReactNode } from "react";

/** A seldom used action, with what it does. Rows go one under another in a card. */
export function ActionRow({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-t border-line py-3 last:pb-0">
      <div className="min-w-0 flex-1 basis-56">
        <h3 className="font-medium">{title}</h3>
        <p className="text-sm text-muted">{about}</p>
      </div>
      {children}
    </div>
  );
}
