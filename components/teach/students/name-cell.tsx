import type { ReactNode } from "react";
import { studentAddress } from "@/lib/reports/addresses";

interface Props {
  classId: string;
  id: string;
  name: string;
  className: string;
}

/** Heads a child's row of a table, and leads to their page. */
export function NameCell({ classId, id, name, className }: Props): ReactNode {
  return (
    <th scope="row" className={className}>
      <a href={studentAddress(classId, id)} className="block truncate hover:text-brand hover:underline">
        {name}
      </a>
    </th>
  );
}
