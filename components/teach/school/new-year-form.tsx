"use client";

import { useState, type ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { Options } from "@/components/teach/forms/options";
import { counted, GRADE_WORDS } from "@/components/teach/words";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Select, TextField } from "@/components/ui/field";
import { HIGHEST_GRADE } from "@/lib/path/child";
import type { EndingClass } from "@/lib/server/school/new-year";

const FATES = { up: "Moves up", leaves: "Is archived, with no new class", stays: "Goes on as it is" };
const LEAVES = "leaves";

interface Next {
  fate: keyof typeof FATES;
  name: string;
  grade: number | null;
  teacherId: string;
}

interface Props {
  classes: EndingClass[];
  teachers: { id: string; name: string }[];
  ownId: string;
}

function usualNext({ name, grade, ownerId, students }: EndingClass, ownId: string): Next {
  const next = grade === null ? null : Math.min(grade + 1, HIGHEST_GRADE);
  return {
    fate: grade === HIGHEST_GRADE || students.length === 0 ? "leaves" : "up",
    // "2B" becomes "3B", and "Room 12" stays.
    name: grade ? name.replace(new RegExp(`(?<!\\d)${grade}(?!\\d)`), String(next)) : name,
    grade: next,
    teacherId: ownerId ?? ownId,
  };
}

export function NewYearForm({ classes, teachers, ownId }: Props): ReactNode {
  const [changed, setChanged] = useState<Record<string, Partial<Next>>>({});
  /** By student: the old class whose successor they join, where that is not their own. */
  const [moves, setMoves] = useState<Record<string, string>>({});
  if (classes.length === 0) return <EmptyState title="There are no classes yet" />;

  const rows = classes.map((group) => ({ group, ...usualNext(group, ownId), ...changed[group.id] }));
  const [ending, rising] = [
    rows.filter(({ fate }) => fate !== "stays"),
    rows.filter(({ fate }) => fate === "up"),
  ];
  const places = {
    ...Object.fromEntries(rising.map(({ group, name }) => [group.id, name])),
    [LEAVES]: "Leaves",
  };
  const placeOf = (studentId: string, classId: string): string =>
    [moves[studentId], classId].find((id) => id && id in places) ?? LEAVES;
  const going = ending.flatMap(({ group }) =>
    group.students.map(({ id }) => ({ id, to: placeOf(id, group.id) })),
  );
  const leavers = going.filter(({ to }) => to === LEAVES).length;
  const body = {
    archive: ending.map(({ group }) => group.id),
    newClasses: rising.map(({ group, name, grade, teacherId }) => ({
      ...{ name, grade, teacherId, like: group.id },
      studentIds: going.filter(({ to }) => to === group.id).map(({ id }) => id),
    })),
  };

  return (
    <>
      {rows.map(({ group, fate, name, grade, teacherId }) => {
        const change = (next: Partial<Next>): void =>
          setChanged({ ...changed, [group.id]: { ...changed[group.id], ...next } });
        return (
          <Card key={group.id} title={<span className="wrap-anywhere">{group.name}</span>}>
            <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
              <Select
                label="This class"
                value={fate}
                onChange={({ target }) => change({ fate: target.value as Next["fate"] })}
              >
                <Options words={FATES} />
              </Select>
              {fate === "up" && (
                <>
                  <TextField
                    label="New name"
                    value={name}
                    maxLength={80}
                    onChange={({ target }) => change({ name: target.value })}
                  />
                  <Select
                    label="New grade"
                    value={grade ?? ""}
                    onChange={({ target }) =>
                      change({ grade: target.value === "" ? null : Number(target.value) })
                    }
                  >
                    <option value="">None</option>
                    <Options words={Object.fromEntries(GRADE_WORDS.entries())} />
                  </Select>
                  <Select
                    label="New teacher"
                    value={teacherId}
                    onChange={({ target }) => change({ teacherId: target.value })}
                  >
                    <Options words={Object.fromEntries(teachers.map((each) => [each.id, each.name]))} />
                  </Select>
                </>
              )}
            </div>
            {fate !== "stays" && group.students.length > 0 && (
              <details className="mt-2">
                <summary className="w-fit py-1 text-sm text-brand">
                  Send any of its {counted(group.students.length, "student")} elsewhere
                </summary>
                <div className="grid gap-2 sm:grid-cols-3 lg:grid-cols-4">
                  {group.students.map((student) => (
                    <Select
                      key={student.id}
                      label={student.name}
                      value={placeOf(student.id, group.id)}
                      onChange={({ target }) => setMoves({ ...moves, [student.id]: target.value })}
                    >
                      <Options words={places} />
                    </Select>
                  ))}
                </div>
              </details>
            )}
          </Card>
        );
      })}
      <div>
        <ActionButton
          tone="primary"
          route="POST /api/admin/new-year"
          request={{ body }}
          leadsTo="/teach/school"
          confirm={{
            title: "Start the new year?",
            text: `Classes archived: ${ending.length}. New classes: ${rising.length}. Children who move up: ${going.length - leavers}. Children who leave: ${leavers}; their work is kept until their old class is deleted.`,
            button: "Start the new year",
          }}
        >
          Start the new year…
        </ActionButton>
      </div>
    </>
  );
}
