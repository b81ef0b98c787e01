import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Slice } from "@/components/ui/slice";
import { addendsOf, FACTS, factText, operationOf, OPERATIONS, type Operation } from "@/lib/tutor/facts";

export interface Look {
  words: string;
  Icon?: LucideIcon;
  tint: string;
}

export const NOT_ASKED: Look = { words: "Not asked", tint: "border border-dashed border-line text-muted" };

export interface Cell {
  look: Look;
  /** Shown beside the icon. */
  figure?: string;
  /** All that the cell says, in words. */
  told: string;
  href: string;
}

interface Props {
  /** Undefined for a fact that was not asked. */
  cellOf: (fact: number) => Cell | undefined;
  /** The line beside an operation's name, given its facts. */
  summaryOf: (facts: number[]) => string;
  /** Facts to draw a line round. */
  outlined?: readonly number[];
  /** For cells that hold a figure: one map under another, which scroll sideways on a phone. */
  wide?: boolean;
}

const NAMES = ["Adding", "Taking away", "Multiplying"];

/** A row for each second digit, so that a column holds the facts that add, take away or multiply by one number. */
function rowsOf(facts: number[]): number[][] {
  const rows: number[][] = [];
  for (const fact of facts) (rows[addendsOf(fact)[1]] ??= []).push(fact);
  return rows;
}

function FactCell({
  fact,
  cell,
  outlined,
  wide,
}: {
  fact: number;
  cell?: Cell;
  outlined?: boolean;
  wide?: boolean;
}): ReactNode {
  const { Icon, tint, words } = cell?.look ?? NOT_ASKED;
  const label = `${factText(fact)}: ${cell?.told ?? words}`;
  const box = clsx(
    "flex h-8 items-center justify-center rounded-md whitespace-nowrap",
    wide
      ? "gap-1.5 text-xs"
      : "flex-col text-[0.625rem] leading-tight tracking-tighter sm:text-xs sm:tracking-normal",
    outlined && "ring-[1.5px] ring-ink ring-inset",
    tint,
  );
  const face = (
    <>
      <span aria-hidden className={clsx(cell && "font-medium")}>
        {factText(fact).replaceAll(" ", "")}
      </span>
      {Icon && <Icon aria-hidden className="size-3 shrink-0" />}
      {cell?.figure && <span aria-hidden>{cell.figure}</span>}
      <span className="sr-only">{label}</span>
    </>
  );
  return cell ? (
    <a href={cell.href} title={label} className={clsx(box, "hover:underline")}>
      {face}
    </a>
  ) : (
    <span title={label} className={box}>
      {face}
    </span>
  );
}

function OperationMap({
  operation,
  cellOf,
  summaryOf,
  outlined,
  wide,
}: Props & { operation: Operation }): ReactNode {
  const name = NAMES[OPERATIONS.indexOf(operation)];
  const facts = FACTS.filter((fact) => operationOf(fact) === operation);
  return (
    <div className="min-w-0">
      <h3 className="mb-1 font-semibold">
        {name} <span className="ml-1 text-sm font-normal text-muted">{summaryOf(facts)}</span>
      </h3>
      <div role="region" aria-label={`${name} facts`} tabIndex={0} className="relative overflow-x-auto">
        <ul className={clsx("grid min-w-70 grid-cols-10", wide ? "min-w-280! gap-1" : "gap-px sm:gap-0.5")}>
          {rowsOf(facts).flatMap((row) =>
            row.map((fact, column) => (
              <li key={fact} className={clsx(column === 0 && "col-start-1")}>
                <FactCell fact={fact} cell={cellOf(fact)} outlined={outlined?.includes(fact)} wide={wide} />
              </li>
            )),
          )}
        </ul>
      </div>
    </div>
  );
}

/** A map for each operation. */
export function FactMaps(props: Props): ReactNode {
  return (
    <div className={clsx("grid gap-x-5 gap-y-4", !props.wide && "md:grid-cols-2 xl:grid-cols-3")}>
      {OPERATIONS.map((operation) => (
        <Slice key={operation}>
          <OperationMap operation={operation} {...props} />
        </Slice>
      ))}
    </div>
  );
}

export function MapKey({ looks }: { looks: Look[] }): ReactNode {
  return (
    <ul aria-label="Key" className="mb-3 flex flex-wrap gap-1.5 text-xs">
      {looks.map(({ Icon, tint, words }) => (
        <li key={words} className={clsx("flex items-center gap-1 rounded-md px-2 py-1", tint)}>
          {Icon && <Icon aria-hidden className="size-3" />}
          {words}
        </li>
      ))}
    </ul>
  );
}
