import { useId, type ReactNode } from "react";
import { Chip, ChipGroup } from "@/components/ui/chip";

interface Props {
  students: { id: string; name: string }[];
  /** Null for the whole class. */
  studentIds: string[] | null;
  onChange: (studentIds: string[] | null) => void;
}

export function WhoFor({ students, studentIds, onChange }: Props): ReactNode {
  const group = useId();
  return (
    <>
      <div role="radiogroup" aria-label="Who is it for?" className="flex flex-wrap gap-2">
        <Chip type="radio" name={group} checked={!studentIds} onChange={() => onChange(null)}>
          The whole class
        </Chip>
        <Chip type="radio" name={group} checked={!!studentIds} onChange={() => onChange([])}>
          Chosen students
        </Chip>
      </div>
      <div className="mt-4">
        {studentIds ? (
          <ChipGroup legend="Students">
            {students.map(({ id, name }) => (
              <Chip
                key={id}
                className="text-sm"
                checked={studentIds.includes(id)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...studentIds, id] : studentIds.filter((other) => other !== id))
                }
              >
                {name}
              </Chip>
            ))}
          </ChipGroup>
        ) : (
          <p className="text-sm text-muted">Children who join later get it too.</p>
        )}
      </div>
    </>
  );
}
