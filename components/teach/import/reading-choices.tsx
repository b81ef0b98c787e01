import type { ReactNode } from "react";
import { Select, TextField } from "@/components/ui/field";
import { ENCODINGS, FIELDS, MAX_ROWS } from "@/lib/roster/types";
import type { Columns, Encoding, Field, NameOrder } from "@/lib/roster/types";
import type { ImportPreview } from "@/lib/server/roster/preview-import";
import type { Choices, Draft } from "./use-import";

const FIELD_LABELS: Record<Field, string> = {
  givenName: "First name",
  familyName: "Last name",
  secondFamilyName: "Second last name",
  fullName: "Both names in one column",
  externalId: "School’s ID",
  className: "Class",
  role: "Role (adults are skipped)",
  status: "Status (inactive is skipped)",
  nickname: "Preferred name",
};

const ORDER_LABELS: Record<NameOrder, string> = {
  usual: "“First Last” or “Last, First”",
  familyFirst: "Last name always first",
  givenFirst: "First name always first",
};

const ALL_CLASSES = "all";

interface Props {
  draft: Draft;
  preview: ImportPreview;
  onChange: (draft: Draft) => void;
}

/** The teacher's decisions are kept by line number, so they are dropped when the list is read in a different way. */
const reread = (draft: Draft, options: Choices): Draft => ({ ...draft, options, answers: {} });

const optionsOf = (labels: Record<string, string>): ReactNode =>
  Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function EncodingChoice({ draft, onChange }: Omit<Props, "preview">): ReactNode {
  return (
    <Select
      label="Encoding"
      help="If accents look wrong, try another."
      value={draft.options.encoding ?? "utf-8"}
      onChange={({ target }) => onChange(reread(draft, { encoding: target.value as Encoding }))}
    >
      {optionsOf(ENCODINGS)}
    </Select>
  );
}

/** Which part of a file to take. */
export function PartChoices({ draft, preview, onChange }: Props): ReactNode {
  const { className, allClasses, ...options } = draft.options;
  const { sheets, classes } = preview;
  if (sheets.length < 2 && classes.length === 0) return null;
  const chosen = classes.findIndex(({ name }) => name === className);
  const pick = (value: string): Choices =>
    value === ALL_CLASSES ? { allClasses: true } : { className: classes[Number(value)]?.name };
  return (
    <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          value={preview.sheet}
          onChange={({ target }) => onChange(reread(draft, { sheet: target.value }))}
        >
          {sheets.map((sheet) => (
            <option key={sheet} value={sheet}>
              {sheet}
            </option>
          ))}
        </Select>
      )}
      {classes.length > 0 && (
        <Select
          label={`This list holds ${classes.length} classes. Which is yours?`}
          value={allClasses ? ALL_CLASSES : chosen}
          onChange={({ target }) => onChange(reread(draft, { ...options, ...pick(target.value) }))}
        >
          <option value={-1}>Choose a class</option>
          {classes.map(({ name, size }, index) => (
            <option key={name} value={index}>
              {name} ({size})
            </option>
          ))}
          <option value={ALL_CLASSES}>Everyone in the list</option>
        </Select>
      )}
    </div>
  );
}

/** A name is in one column or in two, never both ways. */
function withColumn(columns: Columns, field: Field, column: number | undefined): Columns {
  if (column === undefined) return { ...columns, [field]: undefined };
  if (field === "fullName")
    return { ...columns, fullName: column, givenName: undefined, familyName: undefined };
  const isPart = field === "givenName" || field === "familyName";
  return { ...columns, [field]: column, ...(isPart && { fullName: undefined }) };
}

export function ColumnChoices({ draft, preview, onChange }: Props): ReactNode {
  const { options } = draft;
  const { headings, columns } = preview;
  const choose = (field: Field, value: string): void => {
    const chosen = withColumn(columns, field, value === "" ? undefined : Number(value));
    const className = field === "className" ? undefined : options.className;
    onChange(reread(draft, { ...options, className, columns: chosen }));
  };
  return (
    <div className="grid gap-3 pt-3 sm:grid-cols-2 lg:grid-cols-4">
      {headings.length > 1 &&
        FIELDS.map((field) => (
          <Select
            key={field}
            label={FIELD_LABELS[field]}
            value={columns[field] ?? ""}
            onChange={({ target }) => choose(field, target.value)}
          >
            <option value="">None</option>
            {headings.map((heading, column) => (
              <option key={column} value={column}>
                {heading}
              </option>
            ))}
          </Select>
        ))}
      {columns.fullName !== undefined && (
        <Select
          label="Order of the names"
          value={preview.nameOrder}
          onChange={({ target }) =>
            onChange(reread(draft, { ...options, nameOrder: target.value as NameOrder }))
          }
        >
          {optionsOf(ORDER_LABELS)}
        </Select>
      )}
      <TextField
        key={preview.sheet}
        label="Headings are on line"
        help="0 if there are none."
        type="number"
        min={0}
        max={MAX_ROWS}
        defaultValue={preview.headerLine}
        onChange={({ target }) => {
          if (target.value === "" || !target.validity.valid) return;
          onChange(
            reread(draft, {
              encoding: options.encoding,
              sheet: options.sheet,
              headerLine: target.valueAsNumber,
            }),
          );
        }}
      />
      {draft.fileName !== null && preview.sheets.length === 0 && (
        <EncodingChoice draft={draft} onChange={onChange} />
      )}
    </div>
  );
}
