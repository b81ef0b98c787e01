import clsx from "clsx";
import type { ReactNode } from "react";

export const cardClass = "rounded-2xl border border-line bg-white shadow-card print:shadow-none";

interface Props {
  /** For a link that leads to it. */
  id?: string;
  title?: ReactNode;
  /** One line under the title. */
  about?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Card({ id, title, about, actions, className, children }: Props): ReactNode {
  return (
    <section id={id} className={clsx(cardClass, "min-w-0 p-4 sm:p-5", className)}>
      {(title || actions) && (
        <div className="mb-3 flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
          <div className="min-w-0">
            {title && <h2 className="text-lg font-semibold">{title}</h2>}
            {about && <p className="text-sm text-muted">{about}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2 print:hidden">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
