import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { addressOf } from "@/lib/client/routes";
import { withQuery } from "@/lib/reports/addresses";

interface Props {
  classId: string;
  kind: string;
  query?: { week?: string; student?: string };
}

export function ExportLink({ classId, kind, query = {} }: Props): ReactNode {
  const href = withQuery(addressOf("/api/classes/[classId]/export/[kind]", { classId, kind }), query);
  return (
    <a href={href} download className={buttonClass()}>
      <Download aria-hidden className="size-5" />
      Download CSV
    </a>
  );
}
