import type { Limits } from "@attache/protocol/core";
import type { OfficeContentNode, OfficeParserAST } from "officeparser";
import type { StandIns } from "../../../model/stand-ins.ts";
import type { Tally } from "../../../model/tally.ts";
import { parseTree } from "../parse-tree.ts";
import { RtfRewriter } from "./rtf-rewriter.ts";
import { restoreSpans } from "./rtf-spans.ts";

/** The marker that a writer stores before each list item, for readers that cannot count. */
const STORED_MARKER = /\{\\(?:listtext|pntext)\b([^{}]*)\}/g;
const FORMATTING = /\\[a-z]+-?\d* ?|[\r\n]/g;
/** A lone letter is a bullet in a symbol font. */
const NUMBER = /^(?![a-z]$)[\w ().:-]*\w[\w ().:-]*$/i;
const LONGEST_NUMBER = 40;

/** officeparser numbers every list 1, 2, 3, so the stored numbers go into the items' text. */
export async function parseRtf(
  bytes: Buffer,
  limits: Limits,
  standIns: StandIns,
  tally: Tally,
): Promise<OfficeParserAST> {
  const rtf = new RtfRewriter(bytes.toString("latin1"), limits, standIns, tally).rewrite();
  const numbers = new Set<string>();
  const numbered = rtf.replace(STORED_MARKER, (group, content: string) => {
    const marker = content.replace(FORMATTING, "").trim();
    if (marker.length > LONGEST_NUMBER || !NUMBER.test(marker)) return group;
    numbers.add(firstWord(marker));
    return `${group}{${marker} }`;
  });
  const tree = await parseTree(Buffer.from(numbered, "latin1"), { fileType: "rtf" }, limits, tally);
  dropOwnMarkers(tree.content, numbers);
  restoreSpans(tree.content, rtf);
  return tree;
}

/** An item whose text opens with a stored number needs no other marker. */
function dropOwnMarkers(nodes: readonly OfficeContentNode[], numbers: ReadonlySet<string>): void {
  for (const { type, text = "", metadata, children = [], notes = [] } of nodes) {
    if (type === "list" && metadata && numbers.has(firstWord(text))) {
      metadata.listType = "ordered";
      metadata.marker = "";
    }
    dropOwnMarkers([...children, ...notes], numbers);
  }
}

function firstWord(text: string): string {
  return /\S+/.exec(text)?.[0] ?? "";
}
