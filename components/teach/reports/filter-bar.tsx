"use client";

import clsx from "clsx";
import { SlidersHorizontal } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { useOptimistic, useState, useTransition, type FormEvent, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/field";
import { withQuery } from "@/lib/reports/addresses";
import type { Choice, FilterChoices, PromptFilter } from "@/lib/reports/filters";
import { DICE_NAMES } from "@/lib/reports/words";

const KINDS_OF_WORK: Choice[] = [
  { value: "assigned", label: "Assigned work only" },
  { value: "free", label: "Free play only" },
];
const DICE: Choice[] = Object.entries(DICE_NAMES).map(([value, label]) => ({ value, label }));
const OWN_DATES = "own";

interface PickerProps {
  label: string;
  all: string;
  choices: Choice[];
  value: string | undefined;
  onPick: (value: string) => void;
}

function Picker({ label, all, choices, value = "", onPick }: PickerProps): ReactNode {
  const known = value === "" || choices.some((choice) => choice.value === value);
  return (
    <Select
      label={label}
      value={value}
      onChange={(event) => onPick(event.target.value)}
      className="lg:flex-row lg:items-center lg:gap-2 lg:[&>select]:min-h-9 lg:[&>select]:min-w-0 lg:[&>select]:py-1"
    >
      <option value="">{all}</option>
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
      {!known && <option value={value}>Another {label.toLowerCase()}</option>}
    </Select>
  );
}

interface Props {
  filter: PromptFilter;
  choices: FilterChoices;
  /** With a heading, the filters fold away behind a button beside it, as they always do on a phone. */
  heading?: ReactNode;
}

export function FilterBar({ filter, choices, heading }: Props): ReactNode {
  const router = useRouter();
  const path = usePathname() ?? "";
  const [loading, startLoading] = useTransition();
  const [shown, show] = useOptimistic(filter);
  const [choosingDates, setChoosingDates] = useState(false);
  const [unfolded, setUnfolded] = useState(Boolean(heading) && Object.keys(filter).length > 0);

  const namedDates = !shown.to && (!shown.from || choices.dates.some(({ value }) => value === shown.from));
  const ownDates = choosingDates || !namedDates;
  const inUse = [shown.game, shown.assignment, shown.dice, shown.from ?? shown.to].filter(Boolean).length;

  function change(changes: Record<string, string | undefined>): void {
    const next = { ...shown, ...changes };
    startLoading(() => {
      show(next);
      router.push(withQuery(path, next), { scroll: false });
    });
  }

  function pickDates(from: string): void {
    setChoosingDates(from === OWN_DATES);
    if (from !== OWN_DATES) change({ from, to: undefined });
  }

  function submitDates(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    change({ from: String(form.get("from")), to: String(form.get("to")) });
  }

  return (
    <div className="flex flex-col gap-2">
      <div className={clsx("flex items-center justify-between gap-3", !heading && "sm:hidden")}>
        {heading}
        <Button
          size="small"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
          className="shrink-0 print:hidden"
        >
          <SlidersHorizontal aria-hidden className="size-4" />
          Filters{inUse > 0 && ` (${inUse} in use)`}
        </Button>
      </div>
      <div
        role="group"
        aria-label="Filters"
        aria-busy={loading}
        className={clsx(
          "grid-cols-2 gap-3 sm:grid-cols-4 lg:gap-x-5 print:hidden",
          unfolded ? "grid" : "hidden",
          !heading && "sm:grid",
        )}
      >
        <Picker
          label="Game"
          all="All games"
          choices={choices.games}
          value={shown.game}
          onPick={(game) => change({ game })}
        />
        <Picker
          label="Assignment"
          all="All work"
          choices={[...KINDS_OF_WORK, ...choices.assignments]}
          value={shown.assignment}
          onPick={(assignment) => change({ assignment })}
        />
        <Picker
          label="Dice"
          all="All dice"
          choices={DICE}
          value={shown.dice}
          onPick={(dice) => change({ dice })}
        />
        <Picker
          label="Dates"
          all="All dates"
          choices={[...choices.dates, { value: OWN_DATES, label: "Choose dates" }]}
          value={ownDates ? OWN_DATES : shown.from}
          onPick={pickDates}
        />
        {ownDates && (
          <form
            key={`${filter.from} ${filter.to}`}
            onSubmit={submitDates}
            className="col-span-full flex flex-wrap items-end justify-end gap-3"
          >
            <TextField label="From" name="from" type="date" defaultValue={filter.from} />
            <TextField label="To" name="to" type="date" defaultValue={filter.to} />
            <Button type="submit">Show these dates</Button>
          </form>
        )}
      </div>
    </div>
  );
}
