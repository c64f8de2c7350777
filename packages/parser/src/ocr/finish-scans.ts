import type { Limits } from "@attache/protocol/core";
import type { PageDraft } from "../layout/draft-page.ts";
import { finishPages } from "../layout/finish-pages.ts";
import type { Block } from "../model/blocks.ts";
import { plainText } from "../model/plain-text.ts";
import { writeContent } from "../model/write-content.ts";
import { PARSER_VERSION } from "../parser-version.ts";
import { groupBy } from "../sequences.ts";
import { ILLEGIBLE, median } from "./recognized.ts";
import type { Scan, ScanResult } from "./scan.ts";
import { BODY_POINTS, commonSizes } from "./to-spans.ts";

/** The names of a draft's lengths. Each page has units of its own, which its text's size sets. */
const LENGTH = /^(?:left|top|right|bottom|width|height|size|baseline|cellEnd)$/;

/** With the paper's shorter side, by which pages are brought to one scale. */
export function packDraft(draft: PageDraft): NonNullable<ScanResult["draft"]> {
  const { width, height } = draft.size.shown ?? draft.size;
  return { version: PARSER_VERSION, side: Math.min(width, height), json: JSON.stringify(draft) };
}

function unpackDraft(json: string, scale: number): PageDraft {
  return JSON.parse(json, (key, value) =>
    typeof value === "number" && LENGTH.test(key) ? value * scale : value,
  );
}

function isIllegible(block: Block | undefined): boolean {
  return (
    block?.kind === "paragraph" && plainText(block.text).replaceAll(ILLEGIBLE, "").trim() === ""
  );
}

/** The blocks of each page. It uses the drafts up. */
export function finishDrafts(drafts: PageDraft[]): Block[][] {
  return finishPages(drafts).map(({ blocks }) =>
    blocks.filter((block, index) => !(isIllegible(block) && isIllegible(blocks[index - 1]))),
  );
}

export function writeScan(
  blocks: Block[],
  limits: Limits,
): Pick<ScanResult, "markdown" | "blocks"> {
  const parts = [{ kind: "body" as const, blocks }];
  const [written] = writeContent({ format: "ocr", parts, warnings: [] }, limits).sections;
  return { markdown: written?.markdown ?? "", blocks: written?.blocks };
}

/** Sizes of type that were guessed a little apart become one size. */
function unifySizes(drafts: PageDraft[]): void {
  const styles = drafts.flatMap(({ titles, body }) => [...titles, ...(body ? [body] : [])]);
  const common = commonSizes(
    styles.map(({ style }) => style.size),
    BODY_POINTS,
  );
  for (const { style } of styles) style.size = common.get(style.size) ?? BODY_POINTS;
}

/** Settles headings, hyphens and continued tables over all the scanned pages of each file. */
export function finishScans(scans: Scan[], results: ScanResult[], limits: Limits): ScanResult[] {
  const finished = results.map(({ draft: _draft, ...result }) => result);
  // Another release's draft may have another form. Its page keeps the text that it got alone.
  const pages = scans.flatMap(({ source, page }, index) => {
    const draft = results[index]?.draft;
    return draft?.version === PARSER_VERSION ? [{ index, source, page, ...draft }] : [];
  });
  for (const ofFile of groupBy(pages, ({ source }) => source).values()) {
    if (ofFile.length === 1) continue;
    const usualSide = median(ofFile.map(({ side }) => side));
    const drafts = ofFile.map(({ json, side, page }) => ({
      ...unpackDraft(json, usualSide / side),
      number: page,
    }));
    unifySizes(drafts);
    for (const [at, blocks] of finishDrafts(drafts).entries()) {
      const result = finished[ofFile[at]?.index ?? -1] as ScanResult;
      Object.assign(result, writeScan(blocks, limits));
    }
  }
  return finished;
}
