import { useCallback, useEffect, useRef, useState } from "react";
import type { TableView, WireCommand } from "@/lib/engine/wire";
import { noteLostAnswer } from "./lost-answers";
import { openOutbox, postCommand, withId, type NewCommand, type Outbox, type OutboxState } from "./outbox";
import { withLateVerdict, withView, type Nudge, type TableState } from "./table-state";
import { useLive } from "./use-live";

export interface LiveTable extends TableState {
  /** Commands that the server has not replied to yet. */
  waiting: WireCommand[];
  offline: boolean;
  calledTo: TableView["calledTo"];
  command: (command: NewCommand) => void;
  /** Lets the bot move. It skips the outbox: a lost one is simply asked for again. */
  moveBot: () => Promise<void>;
  nudge: (reason: Nudge) => void;
}

const CHEER_MS = 4000;
/** Refusals that need no message, because the view sent with them shows what happened. */
const SILENT_REFUSALS: Nudge[] = ["stale", "promptClosed", "paused", "over"];

/** A table kept up to date, with the way to send it commands. */
export function useTable(first: TableView, ownerId: string): LiveTable {
  const tableId = first.id;
  const [state, setState] = useState<TableState>({ view: first, news: null, cheer: null });
  const [{ waiting, trouble }, setOutboxState] = useState<OutboxState>({ waiting: [], trouble: null });
  const outbox = useRef<Outbox>(null);

  const receive = useCallback((view: TableView) => setState((now) => withView(now, view)), []);
  const nudge = useCallback(
    (reason: Nudge) => setState((now) => ({ ...now, news: { type: "nudge", reason }, cheer: null })),
    [],
  );
  const [calledTo, setCalledTo] = useState(first.calledTo);
  const connection = useLive("/api/tables/[tableId]", { tableId }, (view) => {
    receive(view);
    setCalledTo(view.calledTo);
  });

  useEffect(() => {
    const opened = openOutbox({
      ownerId,
      tableId,
      post: (command) => postCommand(tableId, command),
      onChange: setOutboxState,
      onLost: () => noteLostAnswer(ownerId),
      onReply(reply) {
        if (!reply) return nudge("failed");
        const { view, outcome } = reply;
        receive(view);
        if ("late" in outcome) setState((now) => withLateVerdict(now, outcome));
        if (outcome.type === "refused" && !SILENT_REFUSALS.includes(outcome.reason)) nudge(outcome.reason);
      },
    });
    outbox.current = opened;
    window.addEventListener("online", opened.retry);
    return () => {
      window.removeEventListener("online", opened.retry);
      opened.close();
    };
  }, [ownerId, tableId, receive, nudge]);

  useEffect(() => outbox.current?.noteView(state.view), [state.view]);

  const gone = connection === "gone" || trouble === "signedOut";
  useEffect(() => {
    if (gone) location.replace("/");
  }, [gone]);

  useEffect(() => {
    if (!state.cheer) return;
    const timer = setTimeout(() => setState((now) => ({ ...now, cheer: null })), CHEER_MS);
    return () => clearTimeout(timer);
  }, [state.cheer]);

  return {
    ...state,
    waiting,
    calledTo,
    offline: connection === "offline" || trouble === "unreached",
    command: (command) => outbox.current?.add(command),
    async moveBot() {
      const { seat, version } = state.view;
      const reply = await postCommand(tableId, withId({ type: "botMove", seat, version }));
      if (reply.ok) receive(reply.data.view);
    },
    nudge,
  };
}
