// Every note and result of one child, newest first, each of which can be deleted.
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { resultText } from "@/components/teach/checkups/words";
import { ActionButton } from "@/components/teach/forms/action-button";
import { dayText } from "@/lib/reports/periods";
import { remarksOn, type Result } from "@/lib/reports/results";
import type { DatedNote } from "@/lib/server/checkups/notes";

const ROW = "flex items-center gap-2 border-t border-line py-1 text-sm";
const BIN = { tone: "quiet", size: "small", children: <Trash2 aria-hidden className="size-4" /> } as const;

export function NoteList({ notes, canWrite }: { notes: DatedNote[]; canWrite: boolean }): ReactNode {
  return (
    <ul aria-label="All notes">
      {notes.toReversed().map(({ id, day, text }) => (
        <li key={id} className={ROW}>
          <p className="min-w-0 flex-1 wrap-anywhere">
            <strong className="font-semibold">{dayText(day)}</strong> {text}
          </p>
          {canWrite && (
            <ActionButton
              {...BIN}
              route="DELETE /api/notes/[noteId]"
              request={{ noteId: id }}
              label={`Delete the note of ${dayText(day)}`}
              confirm={{ title: "Delete this note?", text, button: "Delete" }}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function ResultList({ results, canWrite }: { results: Result[]; canWrite: boolean }): ReactNode {
  return (
    <ul aria-label="All results">
      {results.toReversed().map((result) => (
        <li key={result.id} className={ROW}>
          <p className="min-w-0 flex-1">
            <strong className="font-semibold">{dayText(result.day)}</strong> {resultText(result)}{" "}
            <span className="block text-xs text-muted">
              {[
                ...(result.status === "abandoned" ? ["abandoned, so not charted"] : []),
                ...remarksOn(result),
              ].join("; ")}
            </span>
          </p>
          {canWrite && (
            <ActionButton
              {...BIN}
              route="DELETE /api/results/[resultId]"
              request={{ resultId: result.id }}
              label={`Delete the result of ${dayText(result.day)}`}
              confirm={{
                title: "Delete this result?",
                text: `${dayText(result.day)}: ${resultText(result)}. Do this if it was typed in wrongly, or is not the child’s own work.`,
                button: "Delete",
              }}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
