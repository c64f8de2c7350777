import { decodeReferences } from "../../../containers/xml/decode-references.ts";
import { walkXml } from "../../../containers/xml/walk-xml.ts";
import { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { ReaderInput } from "../../../reading.ts";
import { TextBudget } from "../layout/text-budget.ts";
import { OdsMargins } from "./ods-margins.ts";
import { OdsSurvey } from "./ods-survey.ts";
import { openWorkbook } from "./open-workbook.ts";
import type { OpenedWorkbook } from "./opened-workbook.ts";
import { repack } from "./repack.ts";

/** A shape other than a group or a link, with its content. */
const SHAPE = /<draw:((?![ag][\s>])[\w-]+)(?:\s[^>]*)?(?<!\/)>.*?<\/draw:\1>/gs;

/** An OpenDocument spreadsheet, zipped or flat. */
export async function openOds({ bytes, limits }: ReaderInput): Promise<OpenedWorkbook> {
  const isZipped = bytes.toString("latin1", 0, 2) === "PK";
  const archive = isZipped ? await ZipArchive.open(bytes, limits) : undefined;
  const survey = new OdsSurvey(new TextBudget(limits));
  await walkXml(archive?.stream("content.xml") ?? [bytes], survey, limits);
  const margins = new OdsMargins();
  if (!archive || archive.has("styles.xml")) {
    await walkXml(archive?.stream("styles.xml") ?? [bytes], margins, limits);
  }
  const cellsOf = (xml: Buffer): Buffer => (survey.hasShapes ? withoutShapes(xml) : xml);
  const cells = archive
    ? await repack(archive, (name, xml) => (name === "content.xml" ? cellsOf(xml) : xml))
    : cellsOf(bytes);
  return {
    workbook: openWorkbook(cells, { keepsText: true }),
    complete(sheet, index) {
      const { pageStyle, notices = [], ...found } = survey.sheets[index] ?? {};
      for (const notice of notices) sheet.notices.add(notice);
      Object.assign(sheet, found, margins.byPageStyle.get(pageStyle));
      sheet.name = decodeReferences(sheet.name);
    },
  };
}

/** SheetJS would put a shape's text in the cell that anchors it, or drop that cell's own. */
function withoutShapes(xml: Buffer): Buffer {
  return Buffer.from(xml.toString().replace(SHAPE, ""));
}
