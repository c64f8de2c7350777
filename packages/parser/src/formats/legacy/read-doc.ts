import type { Limits } from "@attache/protocol/core";
import type { OfficeContentNode } from "officeparser";
import { readStreams, writeStreams } from "../../containers/compound-file.ts";
import { comment, joinBlocks, labelled, paragraph } from "../../model/markdown/index.ts";
import type { Reading } from "../../reading.ts";
import { type Notice, warningsFor } from "../office/notices.ts";
import { TreeWriter } from "../office/tree-writer.ts";
import { acceptChanges } from "./accept-changes.ts";
import { openDocFile } from "./doc-file.ts";
import { readDocStories } from "./doc-stories.ts";
import { openDocument } from "./open-document.ts";

const TEXT_STREAMS = ["WordDocument", "0Table", "1Table", "Data"];

interface Supplement {
  notices: Set<Notice>;
  /** The Markdown of the texts that anydoc leaves out. */
  stories?: string;
  /** The file without its deleted and hidden text, if it had any. */
  accepted?: Buffer;
}

/** A DOC file's body as anydoc reads it, followed by its text boxes, margins and comments. */
export async function readDoc(
  nodes: OfficeContentNode[],
  bytes: Buffer,
  limits: Limits,
): Promise<Reading> {
  const { notices, stories, accepted } = supplement(bytes);
  const writer = new TreeWriter(limits);
  const body = writer.blocks(accepted ? await openDocument(accepted, "doc") : nodes);
  const markdown = joinBlocks([body, writer.takeAsides(), stories]);
  return { format: "doc", sections: [{ kind: "body", markdown }], warnings: warningsFor(notices) };
}

function supplement(bytes: Buffer): Supplement {
  try {
    // A copy, because accepting changes writes to it.
    const streams = readStreams(Buffer.from(bytes));
    const file = openDocFile(streams);
    const notices = acceptChanges(file);
    const isChanged = notices.has("tracked_changes") || notices.has("hidden_text_dropped");
    const { margins, textBoxes, comments } = readDocStories(file);
    const stories = joinBlocks([
      labelled("Text boxes", paragraph(textBoxes)),
      labelled("Headers and footers", paragraph(margins)),
      ...comments.map(comment),
    ]);
    return {
      notices,
      stories,
      accepted: isChanged ? writeStreams(streams, TEXT_STREAMS) : undefined,
    };
  } catch {
    return { notices: new Set(["content_not_read"]) };
  }
}
