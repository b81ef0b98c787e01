import type { ReactNode } from "react";
import { countText, isThin, percentText, type Count } from "@/lib/reports/accuracy";

interface Props {
  count: Count;
  /** The address of the list of prompts that this figure counts. */
  href: string;
}

/** An accuracy with its count. It uses `<a>`, because hundreds of Next's `Link` would slow the page. */
export function Figure({ count, href }: Props): ReactNode {
  if (count.asked === 0) return <span className="text-sm whitespace-nowrap text-muted">no data</span>;
  return (
    <a
      href={href}
      className="group inline-flex flex-col gap-x-1 leading-5 whitespace-nowrap lg:flex-row lg:items-baseline lg:py-0.5 lg:leading-[inherit]"
    >
      <span className="min-w-11">{percentText(count)}</span>{" "}
      <span className="text-xs text-muted underline decoration-line underline-offset-3 group-hover:decoration-brand lg:text-sm">
        {countText(count)}
      </span>
    </a>
  );
}

export function TooFew({ count }: { count: Count }): ReactNode {
  return (
    isThin(count) && <span className="block text-xs whitespace-nowrap text-muted"> too few answers</span>
  );
}
