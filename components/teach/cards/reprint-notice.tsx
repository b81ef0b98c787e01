import Link from "next/link";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

interface Props {
  classId: string;
  /** The address on the cards that were last printed. */
  printedFor: string | null;
  /** The address at which students' devices reach Pipsum now. */
  address: string;
}

/** Renders nothing while the printed cards still lead to Pipsum. */
export function ReprintNotice({ classId, printedFor, address }: Props): ReactNode {
  if (!printedFor || printedFor === address) return null;
  return (
    <Notice tone="warning" className="mt-1 wrap-anywhere print:hidden">
      The cards were printed for {printedFor}, but Pipsum is now at <strong>{address}</strong>. The class code
      and pictures still work there.{" "}
      <Link href={`/teach/classes/${classId}/cards`} prefetch={false} className="font-medium underline">
        Print the cards again
      </Link>
    </Notice>
  );
}
