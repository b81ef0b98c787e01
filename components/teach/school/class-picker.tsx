import type { ReactNode } from "react";
import { counted } from "@/components/teach/words";
import { Chip, ChipGroup } from "@/components/ui/chip";
import { Check } from "@/components/ui/field";
import type { ImportReport } from "@/lib/server/school/import-school";

type Listed = ImportReport["listed"];

interface Props {
  listed: Listed;
  /** The keys of the classes that are left out. */
  without: string[];
  onChange: (without: string[]) => void;
}

export function ClassPicker({ listed, without, onChange }: Props): ReactNode {
  const out = new Set(without);
  const tick = (classes: Listed): { checked: boolean; onChange: () => void } => {
    const keys = classes.map(({ key }) => key);
    const checked = keys.some((key) => !out.has(key));
    return {
      checked,
      onChange: () =>
        onChange(
          checked ? [...new Set([...without, ...keys])] : without.filter((key) => !keys.includes(key)),
        ),
    };
  };
  const chips = (legend: string, field: "school" | "grade"): ReactNode => {
    const values = [...new Set(listed.map((group) => group[field]))].sort((a, b) =>
      (a === "K" ? "0" : (a ?? "")).localeCompare(b === "K" ? "0" : (b ?? ""), "en", { numeric: true }),
    );
    return (
      values.length > 1 && (
        <ChipGroup legend={legend}>
          {values.map((value) => (
            <Chip key={value ?? ""} {...tick(listed.filter((group) => group[field] === value))}>
              {value ?? "None given"}
            </Chip>
          ))}
        </ChipGroup>
      )
    );
  };
  return (
    <div className="flex flex-col gap-3">
      {chips("Schools", "school")}
      {chips("Grades", "grade")}
      <details open={listed.length <= 12}>
        <summary className="w-fit py-1 text-brand">
          {listed.length - out.size} of {listed.length} classes chosen
        </summary>
        <div className="grid gap-x-4 wrap-anywhere sm:grid-cols-2">
          {listed.map((group) => (
            <Check
              key={group.key}
              {...tick([group])}
              label={group.name}
              help={[counted(group.students, "student"), ...group.teachers].join(" · ")}
            />
          ))}
        </div>
      </details>
    </div>
  );
}
