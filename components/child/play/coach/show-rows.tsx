import { ArrowRight, Dices, Lock } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Die } from "../dice/die";
import type { RowExample } from "./example";
import { Hand } from "../dice/hand";
import { useDiceLook } from "../player";

const ROW = "flex items-center gap-1.5 pb-3 text-xl font-semibold md:gap-3 md:text-2xl";
const KEY = "relative grid size-10 place-items-center rounded-xl border border-b-4 md:size-12";
const HAND = "-right-2 -bottom-4 size-6 md:size-7";
const DIE = "size-8 md:size-11";

/** In a first game with rows to pick: keeping dice and rolling, then picking a row and adding its dice. */
export function ShowRows({ example, keeping }: { example: RowExample; keeping: boolean }): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  const { face, count, others } = example;
  const alike = Array.from({ length: count }, () => face);

  return (
    <figure
      data-example
      className="flex flex-col items-center gap-1 rounded-2xl border-2 border-dashed border-line px-3 py-1.5"
    >
      <figcaption className="text-sm text-muted md:text-base">{t("example")}</figcaption>
      <div
        role="img"
        aria-label={t("equals", { terms: alike.join(` ${t("plus")} `), result: face * count })}
        className="flex flex-col items-center gap-1"
      >
        {keeping && (
          <div className={`${ROW} pt-2`}>
            {alike.map((_, at) => (
              <span key={at} className="relative">
                <Die face={face} {...look} className={`${DIE} fill-sun`} />
                <Lock className="absolute -top-2.5 -right-1 size-4 rounded-full bg-brand p-0.5 text-white" />
                <Hand order={at} className={HAND} />
              </span>
            ))}
            {others.map((other) => (
              <Die key={other} face={other} {...look} className={DIE} />
            ))}
            <ArrowRight className="text-muted" />
            <span className={`${KEY} border-brand-dark bg-brand text-white`}>
              <Dices />
              <Hand order={count} className={HAND} />
            </span>
          </div>
        )}
        <div className={ROW}>
          <span className={`${KEY} border-line bg-white`}>
            <Die face={face} {...look} className="size-6 md:size-7" />
            {keeping && <Hand order={count + 1} className={HAND} />}
          </span>
          <ArrowRight className="text-muted" />
          {alike.map((_, at) => (
            <Fragment key={at}>
              {at > 0 && "+"}
              <Die face={face} {...look} className={DIE} />
            </Fragment>
          ))}
          =
          <span className={`${KEY} border-line bg-white`}>
            {face * count}
            <Hand order={count + 2} className={HAND} />
          </span>
        </div>
      </div>
    </figure>
  );
}
