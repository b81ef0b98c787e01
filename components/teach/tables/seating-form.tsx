"use client";

import { Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Chip } from "@/components/ui/chip";
import { Options } from "@/components/teach/forms/options";
import { counted } from "@/components/teach/words";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import type { PlayableAssignment } from "@/lib/server/seating/playable-assignments";
import type { SeatingView } from "@/lib/server/seating/view-seating";
import { ByHand, tablesByHand } from "./by-hand";

export interface Choices {
  assignments: PlayableAssignment[];
  presets: { id: string; name: string }[];
}

const SIZES = { 2: "Pairs", 3: "Threes", 4: "Fours", 5: "Fives", 6: "Sixes" };
const ORDERS = { random: "At random", level: "By similar level", hand: "By hand" };
const DEVICES = { ownDevices: "Their own devices", sharedDevice: "One for each table" };

/** A table with no move for this long is left over from an earlier lesson, so its children count as free to seat. */
const ABANDONED_MINUTES = 30;

export function SeatingForm({
  classId,
  view,
  assignments,
  presets,
}: Choices & { classId: string; view: SeatingView }): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [what, setWhat] = useState(
    (assignments.find(({ studentIds }) => !studentIds) ?? assignments[0] ?? presets[0])?.id,
  );
  const [size, setSize] = useState(2);
  const [order, setOrder] = useState<keyof typeof ORDERS>("random");
  const [devices, setDevices] = useState<keyof typeof DEVICES>("ownDevices");
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [places, setPlaces] = useState<Record<string, number>>({});
  const [reopened, setReopened] = useState(false);

  const assignment = assignments.find(({ id }) => id === what);
  const seating = assignment?.seating ?? devices;
  const tablesOf = (id: string): SeatingView["tables"] =>
    view.tables.filter(({ seats }) => seats.some(({ studentId, bot }) => studentId === id && !bot));
  const isPlaying = (id: string): boolean =>
    tablesOf(id).some(({ idleMinutes }) => idleMinutes < ABANDONED_MINUTES);
  const offered = view.students.filter(({ id }) => assignment?.studentIds?.includes(id) ?? true);
  const ticked = offered.filter(({ id, present }) => ticks[id] ?? (present && !isPlaying(id)));
  const endTableIds = [...new Set(ticked.flatMap(({ id }) => tablesOf(id).map((table) => table.id)))];
  const tickAll = (tick: boolean): void => setTicks(Object.fromEntries(offered.map(({ id }) => [id, tick])));

  async function seat(): Promise<void> {
    const who =
      order === "hand"
        ? { tables: tablesByHand(ticked, size, places).map((table) => table.students.map(({ id }) => id)) }
        : { studentIds: ticked.map(({ id }) => id), size, order };
    const game = assignment ? { assignmentId: what } : { preset: what };
    const body = { ...game, ...who, seating, endTableIds };
    if (!(await submit("POST /api/classes/[classId]/tables", { classId, body }))) return;
    setTicks({});
    setPlaces({});
    setReopened(false);
  }

  if (!reopened && view.students.some(({ id }) => isPlaying(id))) {
    const waiting = ticked.length > 0 && `${ticked.length} here and not at a table`;
    return (
      <div className="flex flex-wrap items-center gap-3">
        <Button onClick={() => setReopened(true)}>
          <Users aria-hidden className="size-5" />
          Seat more children…
        </Button>
        <p className="text-sm text-muted">{waiting}</p>
      </div>
    );
  }

  return (
    <Card
      title="Seat the class"
      about="Children who are signed in or have just played are ticked. Nobody is left alone: an odd one out joins a table."
    >
      <div className="flex flex-col gap-4" onChange={() => setReopened(true)}>
        <div className="grid grid-cols-2 items-end gap-3 lg:grid-cols-[3fr_2fr_3fr_3fr_auto]">
          <Select
            label="Play"
            value={what}
            onChange={(event) => setWhat(event.target.value)}
            className="max-sm:col-span-2"
          >
            {assignments.length > 0 && (
              <optgroup label="Assignments">
                <Options words={Object.fromEntries(assignments.map(({ id, title }) => [id, title]))} />
              </optgroup>
            )}
            <optgroup label="Free play">
              <Options words={Object.fromEntries(presets.map(({ id, name }) => [id, name]))} />
            </optgroup>
          </Select>
          <Select label="In" value={size} onChange={(event) => setSize(Number(event.target.value))}>
            <Options words={SIZES} />
          </Select>
          <Select
            label="Partners"
            value={order}
            onChange={(event) => setOrder(event.target.value as typeof order)}
          >
            <Options words={ORDERS} />
          </Select>
          <Select
            label="Devices"
            value={seating}
            disabled={!!assignment?.seating}
            onChange={(event) => setDevices(event.target.value as typeof devices)}
            className="max-sm:col-span-2"
          >
            <Options words={DEVICES} />
          </Select>
          <Button
            tone="primary"
            aria-disabled={busy}
            disabled={ticked.length < 2}
            onClick={() => void seat()}
            className="max-lg:col-span-2"
          >
            <Users aria-hidden className="size-5" />
            Seat {ticked.length > 1 ? ticked.length : "the"} children
          </Button>
        </div>
        <Notice tone="error">{error}</Notice>
        {endTableIds.length > 0 && (
          <Notice tone="warning">
            This ends {counted(endTableIds.length, "unfinished table")} where ticked children sit.
          </Notice>
        )}
        <div role="group" aria-label="Who is here">
          <div className="mb-1 flex flex-wrap items-center gap-x-1">
            <p className="mr-auto text-sm font-medium">
              Who is here: {ticked.length} of {offered.length}
              {ticked.length < 2 && <span className="font-normal text-muted"> · Tick at least two.</span>}
            </p>
            <div className="flex">
              <Button tone="quiet" size="small" onClick={() => tickAll(true)}>
                Tick everyone
              </Button>
              <Button tone="quiet" size="small" onClick={() => tickAll(false)}>
                Tick nobody
              </Button>
            </div>
          </div>
          {/* Not a grid, so that a long name widens its chip instead of breaking. */}
          <div className="flex flex-wrap gap-2 *:min-w-[calc(50%-0.25rem)] sm:*:min-w-34">
            {offered.map((student) => (
              <Chip
                key={student.id}
                className="text-sm"
                checked={ticked.includes(student)}
                onChange={({ target }) => setTicks({ ...ticks, [student.id]: target.checked })}
              >
                {student.name}
                {isPlaying(student.id) && <span className="block text-xs text-muted"> at a table</span>}
              </Chip>
            ))}
          </div>
        </div>
        {order === "hand" && ticked.length > 1 && (
          <ByHand students={ticked} size={size} places={places} onMove={setPlaces} />
        )}
      </div>
    </Card>
  );
}
