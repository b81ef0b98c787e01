import { ArrowRight, Users } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";

/** Calls a child who is playing alone, or has finished, to the table where they have just been seated. */
export function Invitation({ tableId }: { tableId: string }): ReactNode {
  const t = useTranslations("play");
  return (
    <Link
      href={`/play/${tableId}`}
      prefetch={false}
      onClick={swallowSecondTap}
      className="pop flex min-h-12 shrink-0 items-center justify-center gap-3 rounded-2xl bg-plum px-4 text-lg font-semibold text-white"
    >
      <Users aria-hidden />
      {t("tableReady")}
      <ArrowRight aria-hidden />
    </Link>
  );
}
