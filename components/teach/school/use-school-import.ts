import { useRef, useState } from "react";
import { send, type Reply } from "@/lib/client/post";
import { EXPORT_FILES, MAX_EXPORT_BYTES } from "@/lib/roster/school/types";
import type { ImportReport, SchoolImport } from "@/lib/server/school/import-school";

const TIMEOUT_MS = 10 * 60_000;

export type Choices = Omit<SchoolImport, "files" | "dryRun">;

export interface SchoolImporter {
  /** The latest preview that could be made, or once `done`, what was imported. */
  report: ImportReport | null;
  choices: Choices;
  failure: { error: string; code: string } | null;
  busy: boolean;
  done: boolean;
  choose: (files: File[]) => Promise<void>;
  /** Previews again with these choices. */
  change: (changes: Choices) => void;
  /** Keeps these choices without a new preview. */
  note: (changes: Choices) => void;
  confirm: () => Promise<void>;
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function useSchoolImport(): SchoolImporter {
  const files = useRef<SchoolImport["files"]>([]);
  const latest = useRef<Promise<Reply<ImportReport>>>(null);
  const [choices, setChoices] = useState<Choices>({});
  const [state, setState] = useState<Pick<SchoolImporter, "report" | "failure" | "busy" | "done">>({
    report: null,
    failure: null,
    busy: false,
    done: false,
  });

  async function run(next: Choices, dryRun: boolean): Promise<void> {
    setChoices(next);
    setState((now) => ({ ...now, busy: true, failure: null }));
    const body = {
      ...next,
      dryRun,
      files: files.current,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    };
    const request = (latest.current = send("POST /api/admin/import", { body }, TIMEOUT_MS));
    const reply = await request;
    if (latest.current !== request) return;
    setState((now) => ({
      ...now,
      busy: false,
      ...(reply.ok ? { report: reply.data, done: !dryRun } : { failure: reply }),
    }));
  }

  async function choose(picked: File[]): Promise<void> {
    // Files that are never read, such as demographics.csv, are not sent.
    const wanted =
      picked.length > 1 ? picked.filter(({ name }) => EXPORT_FILES.includes(name.toLowerCase())) : picked;
    const tooLarge = wanted.reduce((sum, { size }) => sum + size, 0) > MAX_EXPORT_BYTES;
    const failure = tooLarge
      ? { code: "tooLarge", error: "The export is larger than 20 MB. Export one school at a time." }
      : null;
    latest.current = null;
    setState({ report: null, busy: false, done: false, failure });
    if (tooLarge || picked.length === 0) return;
    files.current = await Promise.all(
      wanted.map(async (file) => ({ name: file.name, base64: await base64Of(file) })),
    );
    await run({}, true);
  }

  return {
    ...{ ...state, choices, choose },
    change: (changes) => void run({ ...choices, confirm: false, ...changes }, true),
    note: (changes) => setChoices({ ...choices, ...changes }),
    confirm: async () => (state.busy ? undefined : run(choices, false)),
  };
}
