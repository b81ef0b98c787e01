import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";

interface Props {
  label: string;
  links: { name: string; href: string; current: boolean }[];
}

/** Links to other views of the same page. */
export function Pills({ label, links }: Props): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1 sm:gap-2 print:hidden">
      {links.map(({ name, href, current }) => (
        <Link
          key={name}
          href={href}
          prefetch={false}
          scroll={false}
          aria-current={current ? "true" : undefined}
          className={clsx(
            "inline-flex min-h-9 items-center rounded-full px-2.5 text-sm font-medium sm:px-3.5",
            current ? "bg-ink text-white" : "border border-line bg-white hover:bg-sand",
          )}
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
