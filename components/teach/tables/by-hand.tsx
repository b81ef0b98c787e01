import type { ReactNode } from "react";
import { Options } from "@/components/teach/forms/options";
import { Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { MAX_SEATS } from "@/lib/engine/state";
import { arrange } from "@/lib/roster/arrange";

interface Child {
  id: string;
  name: string;
}

/** Table numbers by student id, for those whom the teacher has placed. */
type Places = Record<string, number>;

/** Until they are moved, children sit in the order of the list, at tables of the sizes that Pipsum would choose. */
export function tablesByHand(
  students: Child[],
  size: number,
  places: Places,
): { number: number; students: Child[] }[] {
  const inOrder = arrange(students, size, MAX_SEATS);
  const numbers = students.map(
    (child) => places[child.id] ?? inOrder.findIndex((table) => table.includes(child)) + 1,
  );
  return [...new Set(numbers)]
    .sort((a, b) => a - b)
    .map((number) => ({ number, students: students.filter((_, index) => numbers[index] === number) }));
}

interface Props {
  students: Child[];
  size: number;
  places: Places;
  onMove: (places: Places) => void;
}

export function ByHand({ students, size, places, onMove }: Props): ReactNode {
  const tables = tablesByHand(students, size, places);
  const placeOf = Object.fromEntries(
    tables.flatMap((table) => table.students.map(({ id }) => [id, table.number])),
  );
  const count = Math.max(Math.floor(students.length / 2), ...Object.values(placeOf));
  const words = Object.fromEntries(
    Array.from({ length: count }, (_, index) => [index + 1, `Table ${index + 1}`]),
  );
  const alone = tables.flatMap((table) => (table.students.length === 1 ? table.students : []));
  return (
    <div role="group" aria-label="Who sits where" className="flex flex-col gap-3 border-t border-line pt-3">
      <div className="grid grid-cols-2 items-end gap-2 sm:grid-cols-4 lg:grid-cols-6 xl:grid-cols-8">
        {students.map(({ id, name }) => (
          <Select
            key={id}
            label={name}
            value={placeOf[id]}
            onChange={({ target }) => onMove({ ...placeOf, [id]: Number(target.value) })}
          >
            <Options words={words} />
          </Select>
        ))}
      </div>
      {alone.length > 0 && (
        <Notice tone="warning">Still alone at a table: {alone.map(({ name }) => name).join(", ")}.</Notice>
      )}
      {tables.some((table) => table.students.length > MAX_SEATS) && (
        <Notice tone="warning">A table seats at most {MAX_SEATS} children.</Notice>
      )}
      <ul className="flex flex-wrap gap-2 text-sm">
        {tables.map((table) => (
          <li key={table.number} className="rounded-lg bg-sand px-2.5 py-1">
            <span className="font-medium">Table {table.number}:</span>{" "}
            {table.students.map(({ name }) => name).join(", ")}
          </li>
        ))}
      </ul>
    </div>
  );
}
