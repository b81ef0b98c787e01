// The parts of the play page that load after the dice are shown, so that a game opens quickly. See `useExtras`.
export { Demo } from "./coach/demo";
export { Flourishes } from "./flourishes/flourishes";
export { EndPage } from "./end/end-page";
export { HintPicture } from "./hints/hint-picture";
export { JoinDialog } from "./table/join-dialog";
export { ShowHow } from "./coach/show-how";
export { TableSheet } from "./table/table-sheet";
export { ShowRows } from "./coach/show-rows";
