import type { Notice } from "../office/notices.ts";
import type { DocFile } from "./doc-file.ts";

const FORMAT_PAGES_FIELD = 0xfa;
const PAGE_BYTES = 512;
const PROPERTY = { deleted: 0x0800, inserted: 0x0801, hidden: 0x083c, raised: 0x2a48 };
/** By the top three bits of a property's code. 0 means that the first byte gives the size. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const OPTIONAL_HYPHEN = 0x1f;

interface FormatRun {
  start: number;
  end: number;
  /** The codes of the properties that are switched on. */
  properties: Set<number>;
}

/**
 * anydoc reads deleted and hidden text like any other. This overwrites both in `file.main` with
 * a character that it drops, and returns what a reader should be told.
 */
export function acceptChanges(file: DocFile): Set<Notice> {
  const notices = new Set<Notice>();
  for (const run of formatRuns(file)) {
    const has = (name: keyof typeof PROPERTY): boolean => run.properties.has(PROPERTY[name]);
    if (has("deleted") || has("inserted")) notices.add("tracked_changes");
    if (has("deleted")) erase(file, run);
    else if (has("hidden") && erase(file, run)) notices.add("hidden_text_dropped");
    else if (has("raised") && /\d/.test(file.main.toString("latin1", run.start, run.end))) {
      notices.add("superscripts_flattened");
    }
  }
  return notices;
}

function* formatRuns({ main, table }: DocFile): Generator<FormatRun> {
  const list = table(FORMAT_PAGES_FIELD);
  const pageCount = Math.floor((list.length - 4) / 8);
  for (let index = 0; index < pageCount; index++) {
    const pageStart = (list.readUInt32LE(4 * (pageCount + 1 + index)) & 0x3fffff) * PAGE_BYTES;
    const page = main.subarray(pageStart, pageStart + PAGE_BYTES);
    const runCount = page.readUInt8(PAGE_BYTES - 1);
    for (let run = 0; run < runCount; run++) {
      const offset = 2 * page.readUInt8(4 * (runCount + 1) + run);
      if (offset === 0) continue;
      const properties = switchedOn(page.subarray(offset + 1, offset + 1 + page.readUInt8(offset)));
      yield { start: page.readUInt32LE(4 * run), end: page.readUInt32LE(4 * run + 4), properties };
    }
  }
}

function switchedOn(properties: Buffer): Set<number> {
  const codes = new Set<number>();
  for (let offset = 0; offset + 2 < properties.length; ) {
    const code = properties.readUInt16LE(offset);
    const value = properties.readUInt8(offset + 2);
    // 0x80 means "as the style has it", and 0x81 the opposite of that.
    if (value & 0x7f) codes.add(code);
    offset += 2 + (OPERAND_BYTES[code >> 13] || 1 + value);
  }
  return codes;
}

/** Control characters stay, since they end paragraphs, cells and fields. True if text was there. */
function erase({ main, pieces }: DocFile, { start, end }: FormatRun): boolean {
  let erased = false;
  for (const { offset, length, characterBytes } of pieces) {
    const stop = Math.min(end, offset + length * characterBytes);
    for (let at = Math.max(start, offset); at < stop; at += characterBytes) {
      if (main.readUIntLE(at, characterBytes) < 0x20) continue;
      main.writeUIntLE(OPTIONAL_HYPHEN, at, characterBytes);
      erased = true;
    }
  }
  return erased;
}
