import clsx from "clsx";
import { ArrowRight, Ban, Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Die } from "../dice/die";
import type { Example } from "./example";
import { Hand } from "../dice/hand";
import { useDiceLook } from "../player";
import type { Operation } from "../prompts/drawing";

const KEY = "grid size-9 place-items-center rounded-xl border border-b-4 md:size-12";

function Tapped({ order, children }: { order: number; children: ReactNode }): ReactNode {
  return (
    <span className="relative">
      {children}
      <Hand order={order} className="-right-2 -bottom-4 size-6 md:size-7" />
    </span>
  );
}

interface Props {
  example: Example;
  operation: Operation;
}

/** In a first game, a hand shows what to tap. */
export function ShowHow({ example: { terms, result, tapped }, operation }: Props): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  const die = (face: number, order: number): ReactNode =>
    tapped === "dice" ? (
      <Tapped order={order}>
        <Die face={face} {...look} className="size-9 fill-sun md:size-12" />
      </Tapped>
    ) : (
      <Die face={face} {...look} className="size-9 md:size-12" />
    );
  const key = (digit: number): ReactNode => (
    <Tapped order={0}>
      <span className={clsx(KEY, "border-line bg-white")}>{digit}</span>
    </Tapped>
  );
  const target = (crossedOut: boolean): ReactNode => (
    <span className="relative grid size-9 place-items-center rounded-full bg-sun md:size-12">
      {result}
      {crossedOut && <span className="absolute h-0.5 w-full rotate-45 bg-plum" />}
    </span>
  );
  const row = "flex items-center gap-2 pb-3 text-xl font-semibold md:gap-3 md:text-2xl";

  return (
    <figure
      data-example
      className="flex flex-col items-center gap-1 rounded-2xl border-2 border-dashed border-line px-4 py-2"
    >
      <figcaption className="text-sm text-muted md:text-base">{t("example")}</figcaption>
      <div
        role="img"
        aria-label={t("equals", { terms: terms.join(` ${t(operation.word)} `), result })}
        className="flex flex-col items-end gap-1"
      >
        <div className={row}>
          {die(terms[0], 0)}
          {operation.sign}
          {tapped === "secondTerm" ? key(terms[1]) : die(terms[1], 1)}=
          {tapped === "result" ? key(result) : target(false)}
          <ArrowRight className="text-muted" />
          <Tapped order={2}>
            <span className={clsx(KEY, "border-brand-dark bg-brand text-white")}>
              <Check strokeWidth={3} />
            </span>
          </Tapped>
        </div>
        {tapped === "dice" && (
          <div className={row}>
            {target(true)}
            <ArrowRight className="text-muted" />
            <Tapped order={3}>
              <span className={clsx(KEY, "border-line bg-white text-plum")}>
                <Ban />
              </span>
            </Tapped>
          </div>
        )}
      </div>
    </figure>
  );
}
