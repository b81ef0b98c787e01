// What the first paint of a table does not need. See `useExtras`.
export { EndPage } from "./end/end-page";
export { HintPicture } from "./hints/hint-picture";
export { JoinDialog } from "./table/join-dialog";
export { ShowHow } from "./coach/show-how";
export { TableSheet } from "./table/table-sheet";
export { ShowRows } from "./coach/show-rows";
