import type { OfficeContentNode, OfficeParserAST } from "officeparser";
import { ZipArchive } from "../../containers/zip/zip-archive.ts";
import { isEncryptedOdf } from "../../encryption/is-encrypted-odf.ts";
import type { Block, Content, Part } from "../../model/blocks.ts";
import { linesOf } from "../../model/inlines.ts";
import { plainText } from "../../model/plain-text.ts";
import { type Shape, slidePart } from "../../model/slides/slide-part.ts";
import { StandIns } from "../../model/stand-ins.ts";
import { Tally } from "../../model/tally.ts";
import type { ReaderInput } from "../../reading.ts";
import { readEpub } from "./epub/read-epub.ts";
import { prepareOdf } from "./odf/prepare-odf.ts";
import { parseTree } from "./parse-tree.ts";
import { parseRtf } from "./rtf/parse-rtf.ts";
import { TreeReader } from "./tree-reader.ts";

/** Reads ODT, ODP, RTF and EPUB, and the Word and PowerPoint packages that ours cannot open. */
export async function readOffice(input: ReaderInput): Promise<Content> {
  const { format, limits } = input;
  const tally = new Tally(limits);
  if (format === "epub") {
    const blocks = await readEpub(input, tally);
    return { format, parts: [{ kind: "body", blocks }], warnings: tally.warnings };
  }
  const standIns = new StandIns();
  const tree = await parse(input, standIns, tally);
  const reader = new TreeReader(limits, tree.attachments, standIns);
  const parts = /^p|^odp$/.test(format) ? slides(tree, reader) : [body(tree, reader)];
  return { format, parts, warnings: tally.warnings };
}

async function parse(
  input: ReaderInput,
  standIns: StandIns,
  tally: Tally,
): Promise<OfficeParserAST> {
  const { bytes, format, password, limits } = input;
  if (format === "rtf") return parseRtf(bytes, limits, standIns, tally);
  const archive = await ZipArchive.open(bytes, limits);
  const isOdf = format === "odt" || format === "odp";
  const packageType = format.startsWith("p") ? "pptx" : "docx";
  // Charts come only as attachments.
  const config = {
    fileType: isOdf ? format : packageType,
    password,
    extractAttachments: true,
  } as const;
  if (isOdf && !(await isEncryptedOdf(archive)))
    return parseTree(await prepareOdf(archive, format, standIns, tally), config, limits, tally);
  // Only officeparser sees an encrypted file's styles, and it does not tell what they hide.
  if (isOdf) tally.warn("hidden_text_kept");
  await archive.verifySizes();
  return parseTree(bytes, config, limits, tally);
}

function body({ content, auxiliary }: OfficeParserAST, reader: TreeReader): Part {
  const once = (label: string, nodes: OfficeContentNode[] = []): Block[] => {
    const textOf = (block: Block): string => linesOf([block]).map(plainText).join();
    const blocks = [
      ...new Map(reader.blocks(nodes).map((block) => [textOf(block), block])).values(),
    ];
    return blocks.length > 0 ? [{ kind: "aside", label, blocks }] : [];
  };
  const blocks = [
    once("Header", auxiliary?.headers),
    reader.blocks(content),
    once("Footer", auxiliary?.footers),
    reader.takeAsides(),
  ];
  return { kind: "body", blocks: blocks.flat() };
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
    const comments = [...reader.blocks(node.comments), ...reader.takeAsides()];
    const hidden = node.type === "slide" && node.metadata?.hidden;
    return slidePart({ shapes, notes, comments, hidden }, index);
  });
}
