import { readStreams } from "../../../containers/compound-file.ts";
import type { Content } from "../../../model/blocks.ts";
import { Tally } from "../../../model/tally.ts";
import type { ReaderInput } from "../../../reading.ts";
import { openDocument } from "../open-document.ts";
import { StandIns } from "../stand-ins.ts";
import { toBlocks } from "../to-blocks.ts";
import { DocEditor } from "./doc-editor.ts";
import { openDocFile } from "./doc-file.ts";
import { readDocStories } from "./doc-stories.ts";
import { withEdits } from "./with-edits.ts";

/** A DOC file's body and notes, then its text boxes, margins and comments; undefined if it is encrypted. */
export async function readDoc(
  bytes: Buffer,
  { limits }: ReaderInput,
): Promise<Content | undefined> {
  const tally = new Tally(limits);
  const standIns = new StandIns();
  const { edited, stories } = prepare(bytes, standIns, tally);
  const document = await openDocument(edited, "doc");
  if (!document) return undefined;
  const blocks = [...toBlocks(document, standIns), ...stories];
  return { format: "doc", parts: [{ kind: "body", blocks }], warnings: tally.warnings };
}

function prepare(bytes: Buffer, standIns: StandIns, tally: Tally) {
  try {
    const file = openDocFile(readStreams(bytes));
    const edits = new DocEditor(file, standIns, tally).edits();
    const stories = readDocStories(file, edits, standIns);
    return { edited: withEdits(file, edits), stories };
  } catch {
    for (const code of ["content_not_read", "superscripts_flattened", "hidden_text_kept"] as const)
      tally.warn(code);
    return { edited: bytes, stories: [] };
  }
}
