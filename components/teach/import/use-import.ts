import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import { keyedSender, send } from "@/lib/client/post";
import { fileTooLarge, MAX_FILE_BYTES } from "@/lib/roster/types";
import type { Imported } from "@/lib/server/roster/confirm-import";
import type { PreviewInput } from "@/lib/server/roster/import-input";
import type { ImportPreview } from "@/lib/server/roster/preview-import";

export type Choices = PreviewInput["options"];

export interface Draft extends PreviewInput {
  /** Null for pasted names. */
  fileName: string | null;
}

interface State {
  draft?: Draft;
  preview?: ImportPreview;
  imported?: Imported;
  failure?: { code: string; error: string };
  busy?: boolean;
}

export interface Importer extends State {
  show: (draft: Draft) => Promise<void>;
  showFile: (file: File) => void;
  confirm: () => Promise<void>;
  startOver: () => void;
}

/** The list stays in the browser and is sent with each request, so the server keeps no copy of it. */
export function useImport(classId: string): Importer {
  const router = useRouter();
  const [state, setState] = useState<State>({});
  const latest = useRef<Draft>(undefined);
  const [sendOnce] = useState(keyedSender);
  const confirming = useRef(false);

  async function show(draft: Draft, failure?: State["failure"]): Promise<void> {
    latest.current = draft;
    setState(({ preview }) => ({ draft, preview, busy: true }));
    const { fileName, ...body } = draft;
    const reply = await send("POST /api/classes/[classId]/import/preview", { classId, body });
    if (latest.current !== draft) return;
    setState(reply.ok ? { draft, preview: reply.data, failure } : { draft, failure: reply });
  }

  function showFile(file: File): void {
    const fail = (error: string): void => setState({ failure: { code: "file", error } });
    if (file.size > MAX_FILE_BYTES) return fail(fileTooLarge().message);
    const reader = new FileReader();
    reader.onerror = () => fail("That file could not be opened. Close it in other programs and try again.");
    reader.onload = () => {
      const base64 = String(reader.result).split(",")[1] ?? "";
      void show({ list: { base64 }, fileName: file.name, options: {}, answers: {} });
    };
    reader.readAsDataURL(file);
  }

  async function confirm(): Promise<void> {
    const { draft, preview } = state;
    if (!draft || !preview || confirming.current) return;
    confirming.current = true;
    setState({ draft, preview, busy: true });
    const { fileName, ...body } = { ...draft, basis: preview.basis };
    const reply = await sendOnce("POST /api/classes/[classId]/import", { classId, body });
    confirming.current = false;
    router.refresh();
    if (reply.ok) setState({ imported: reply.data });
    // The class has changed since the preview, so ask for the decisions again: an old "add" could add a child twice.
    else if (reply.code === "conflict") await show({ ...draft, answers: {} }, reply);
    else setState({ draft, preview, failure: reply });
  }

  function startOver(): void {
    latest.current = undefined;
    setState({});
  }

  return { ...state, show, showFile, confirm, startOver };
}
