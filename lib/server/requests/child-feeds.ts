import type { TableView } from "@/lib/engine/wire";
import type { Actor } from "../accounts/actor";
import { viewHome, type HomeView } from "../home/view-home";
import type { StoredTable } from "../play/read-table";
import { tableViewer } from "../play/view-table";
import type { Feed } from "./feed";

export function homeFeed(actor: Actor): Feed<HomeView> {
  return { actor, name: "home", load: (viewer) => viewHome(viewer) };
}

function isSignedInAt(table: StoredTable | undefined, { id, sessionId }: Actor): boolean {
  return (
    !!table?.sessionIds?.includes(sessionId) && table.students.some((each) => each?.id === id && each.inClass)
  );
}

export function tableFeed(actor: Actor, tableId: string): Feed<TableView> {
  return {
    actor,
    name: `table ${tableId}`,
    topics: [`table:${tableId}`],
    load: tableViewer(tableId),
    vouches: (news) => isSignedInAt(news as StoredTable | undefined, actor),
  };
}
