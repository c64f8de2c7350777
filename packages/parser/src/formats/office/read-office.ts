import type { OfficeContentNode, OfficeParserAST } from "officeparser";
import { ZipArchive } from "../../containers/zip/zip-archive.ts";
import { joinBlocks, labelled } from "../../model/markdown/index.ts";
import type { ReaderInput, Reading, ReadSection } from "../../reading.ts";
import { writeSlide } from "../pptx/write-slide.ts";
import { type Notice, warningsFor } from "./notices.ts";
import { parseRtf } from "./parse-rtf.ts";
import { parseTree } from "./parse-tree.ts";
import { isEncryptedOdf, prepareOdf } from "./prepare-odf.ts";
import { slideOfNode } from "./slide-of-node.ts";
import { TreeWriter } from "./tree-writer.ts";

/** officeparser's warnings that mean a loss of text. Their messages may quote the file. */
const LOSS = /_NOT_READ$|_LIMIT_EXCEEDED$|^CHART_DATA_EXTRACTION_FAILED$/;

/** Reads ODT, ODP, RTF and EPUB, and the Word packages that the DOCX reader cannot open. */
export const readOffice = async (input: ReaderInput): Promise<Reading> => {
  const notices = new Set<Notice>();
  const tree = await parse(input, notices);
  const writer = new TreeWriter(input.limits, tree.attachments);
  const sections = input.format === "odp" ? slides(tree, writer) : [body(tree, writer)];
  if (writer.sawPicture) notices.add("images_not_read");
  if (tree.warnings.some(({ code }) => LOSS.test(code))) notices.add("content_not_read");
  return { format: input.format, sections, warnings: warningsFor(notices) };
};

async function parse(input: ReaderInput, notices: Set<Notice>): Promise<OfficeParserAST> {
  const { bytes, format, password, limits } = input;
  if (format === "rtf") return parseRtf(bytes, limits, notices);
  const archive = await ZipArchive.open(bytes, limits);
  const isOdf = format === "odt" || format === "odp";
  const fileType = isOdf || format === "epub" ? format : "docx";
  // Charts come only as attachments.
  const config = { fileType, password, extractAttachments: format !== "epub" } as const;
  if (isOdf && !(await isEncryptedOdf(archive))) {
    return parseTree(await prepareOdf(archive, format, notices), config, limits);
  }
  await archive.verifySizes();
  return parseTree(bytes, config, limits);
}

function body({ content, auxiliary }: OfficeParserAST, writer: TreeWriter): ReadSection {
  const once = (label: string, nodes: OfficeContentNode[] = []): string =>
    labelled(label, joinBlocks([...new Set(nodes.map((node) => writer.blocks([node])))]));
  const markdown = joinBlocks([
    once("Header", auxiliary?.headers),
    writer.blocks(content),
    once("Footer", auxiliary?.footers),
    writer.takeAsides(),
  ]);
  return { kind: "body", markdown };
}

function slides({ content }: OfficeParserAST, writer: TreeWriter): ReadSection[] {
  return content.map((node, index) => writeSlide(slideOfNode(node, writer), index));
}
