import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { classAddress } from "@/lib/reports/addresses";

export function NothingFits({ unfiltered }: { unfiltered: string }): ReactNode {
  return (
    <EmptyState
      title="No answers fit these filters"
      action={<LinkButton href={unfiltered}>Clear the filters</LinkButton>}
    >
      Try other dates, or another game.
    </EmptyState>
  );
}

/** For a class page that has nothing to show until the children have played. */
export function NothingYet({
  classId,
  title,
  children,
}: {
  classId: string;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <EmptyState
      title={title}
      action={<LinkButton href={classAddress(classId)}>Go to the class’s progress</LinkButton>}
    >
      {children}
    </EmptyState>
  );
}
