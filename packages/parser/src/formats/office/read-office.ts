import type { OfficeParserAST } from "officeparser";
import { ZipArchive } from "../../containers/zip/zip-archive.ts";
import type { Content, Part } from "../../model/blocks.ts";
import { type Shape, slidePart } from "../../model/slides/slide-part.ts";
import { Tally } from "../../model/tally.ts";
import type { ReaderInput } from "../../reading.ts";
import { readEpub } from "./epub/read-epub.ts";
import { parseTree } from "./parse-tree.ts";
import { TreeReader } from "./tree-reader.ts";

/** Reads EPUB, an encrypted ODT or ODP, and the Word and PowerPoint packages that ours cannot open. */
export async function readOffice(input: ReaderInput): Promise<Content> {
  const { bytes, format, password, limits } = input;
  const tally = new Tally(limits);
  if (format === "epub") {
    const blocks = await readEpub(input, tally);
    return { format, parts: [{ kind: "body", blocks }], warnings: tally.warnings };
  }
  const isOdf = format === "odt" || format === "odp";
  const fileType = isOdf ? format : format.startsWith("p") ? "pptx" : "docx";
  // Only officeparser sees an encrypted file's styles, and it does not tell what they hide.
  if (isOdf) tally.warn("hidden_text_kept");
  await (await ZipArchive.open(bytes, limits)).verifySizes();
  // Charts come only as attachments.
  const tree = await parseTree(
    bytes,
    { fileType, password, extractAttachments: true },
    limits,
    tally,
  );
  const reader = new TreeReader(limits, tree.attachments);
  const parts =
    fileType === "odp" || fileType === "pptx" ? slides(tree, reader) : [body(tree, reader)];
  return { format, parts, warnings: tally.warnings };
}

function body({ content, auxiliary }: OfficeParserAST, reader: TreeReader): Part {
  reader.asides.addMargin("Header", reader.blocks(auxiliary?.headers));
  reader.asides.addMargin("Footer", reader.blocks(auxiliary?.footers));
  return { kind: "body", blocks: reader.asides.around(reader.blocks(content)) };
}

function slides({ content }: OfficeParserAST, reader: TreeReader): Part[] {
  return content.map((node, index) => {
    const shapes: Shape[] = [];
    for (const child of node.children ?? []) {
      const role = child.type === "heading" ? "title" : undefined;
      const blocks = reader.blocks([child]);
      const last = shapes.at(-1);
      // The nodes of one shape share their bounds.
      if (last && last.place === child.bounds && last.role === role) last.blocks.push(...blocks);
      else shapes.push({ blocks, place: child.bounds, role });
    }
    const notes = reader.blocks(node.notes);
    const comments = [...reader.blocks(node.comments), ...reader.asides.take()];
    const hidden = node.type === "slide" && node.metadata?.hidden;
    return slidePart({ shapes, notes, comments, hidden }, index);
  });
}
