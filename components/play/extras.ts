// What the first paint of a table does not need. See `useExtras`.
export { EndPage } from "./end-page";
export { HintPicture } from "./hints/hint-picture";
export { JoinDialog } from "./join-dialog";
export { ShowHow } from "./show-how";
export { TableSheet } from "./table-sheet";
export { ShowRows } from "./show-rows";
