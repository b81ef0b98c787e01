import type { TableView } from "@/lib/engine/wire";
import type { Actor } from "../accounts/actor";
import { viewHome, type HomeView } from "../home/view-home";
import { tableViewer } from "../play/view-table";
import type { Feed } from "./feed";

export function homeFeed(actor: Actor): Feed<HomeView> {
  return { actor, name: "home", load: (viewer) => viewHome(viewer) };
}

export function tableFeed(actor: Actor, tableId: string): Feed<TableView> {
  return { actor, name: `table ${tableId}`, topics: [`table:${tableId}`], load: tableViewer(tableId) };
}
