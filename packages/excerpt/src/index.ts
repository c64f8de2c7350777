export type { Budget } from "./budget.ts";
export type { TokenCounter } from "./counting.ts";
export type { FileToPlace } from "./excerpt.ts";
export { type Fitting, type FittingTools, fitFiles } from "./fit-files.ts";
export type { PictureRules } from "./pictures/gallery.ts";
export { placeFiles } from "./place-files.ts";
export type { Placement } from "./placement.ts";
export {
  type RankedFile,
  type Ranker,
  type Ranking,
  rankHere,
  rankPassages,
} from "./relevant/search/rank-passages.ts";
export { buildSearchIndex, type SearchIndex } from "./relevant/search/search-index.ts";
export { termsOf } from "./relevant/search/terms.ts";
export { renderBody } from "./render/render-body.ts";
export { unreadableNotice } from "./render/unreadable-notice.ts";
export { wrapBody, wrapPieces } from "./render/wrap-body.ts";
export { checkSelection, type Selectors, selectSections } from "./select-sections.ts";
export { chunkView } from "./split/chunks.ts";
export { countBefore } from "./structure/count-before.ts";
export { locate } from "./structure/locate.ts";
export { passagesOf, type Span, shownSpans, type View } from "./view.ts";
