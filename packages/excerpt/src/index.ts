export type { TokenCounter } from "./counting.ts";
export type { FileToPlace } from "./excerpt.ts";
export { type Placement, placeFiles } from "./place-files.ts";
export { renderBody } from "./render-body.ts";
export { checkSelection, type Selectors } from "./select-sections.ts";
export type { Budget } from "./share-budget.ts";
export { unreadableNotice } from "./unreadable-notice.ts";
export type { View } from "./view.ts";
export { wrapBody } from "./wrap-body.ts";
