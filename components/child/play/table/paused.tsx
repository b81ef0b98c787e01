import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";

/** Stands in for the page while the teacher has paused the class. */
export function Paused(): ReactNode {
  const t = useTranslations("child");
  return (
    <div
      role="alert"
      className="m-auto flex flex-col items-center gap-4 p-6 text-center sideways:gap-2 sideways:p-2"
    >
      <div aria-hidden className="pop flex rounded-full bg-sun-soft px-10 py-8 text-sun-dark">
        <Eye className="size-24 fill-white" strokeWidth={1.5} />
        <Eye className="size-24 fill-white" strokeWidth={1.5} />
      </div>
      <h1 tabIndex={-1} className="text-3xl font-semibold outline-none md:text-5xl">
        {t("paused")}
      </h1>
      <p className="text-xl text-muted">{t("pausedNote")}</p>
    </div>
  );
}
