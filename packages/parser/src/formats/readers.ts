import type { Format } from "../detect/format.ts";
import type { Reader } from "../reading.ts";
import { withFallback } from "./with-fallback.ts";

type LoadReader = () => Promise<Reader>;

const text: LoadReader = async () => (await import("./text/read-text.ts")).readText;
const csv: LoadReader = async () => (await import("./sheets/read-csv.ts")).readCsv;
const docx: LoadReader = async () =>
  withFallback((await import("./docx/read-docx.ts")).readDocx, office);
const xlsx: LoadReader = async () => (await import("./sheets/read-xlsx.ts")).readXlsx;
const workbook: LoadReader = async () => (await import("./sheets/read-workbook.ts")).readWorkbook;
const ods: LoadReader = async () => (await import("./sheets/read-ods.ts")).readOds;
const pptx: LoadReader = async () =>
  withFallback((await import("./pptx/read-pptx.ts")).readPptx, office);
const office: LoadReader = async () => (await import("./office/read-office.ts")).readOffice;
const odf: LoadReader = async () => (await import("./office/odf/read-odf.ts")).readOdf;
const rtf: LoadReader = async () => (await import("./office/rtf/read-rtf.ts")).readRtf;
const html: LoadReader = async () => (await import("./html/read-html.ts")).readHtml;
const email: LoadReader = async () => (await import("./email/read-email.ts")).readEmail;
const outlook: LoadReader = async () => (await import("./email/read-outlook.ts")).readOutlook;
const mailbox: LoadReader = async () => (await import("./email/read-mailbox.ts")).readMailbox;
const winmail: LoadReader = async () => (await import("./email/read-winmail.ts")).readWinmail;
const zip: LoadReader = async () => (await import("./zip/read-zip.ts")).readZip;
const legacy: LoadReader = async () => (await import("./legacy/read-legacy.ts")).readLegacy;
const pdf: LoadReader = async () => (await import("./pdf/read-pdf.ts")).readPdf;
const image: LoadReader = async () => (await import("./image/read-image.ts")).readImage;

/** Each format's reader. It is loaded on first use, so a process pays only for what it reads. */
export const READERS: Record<Format, LoadReader> = {
  text,
  csv,
  docx,
  docm: docx,
  dotx: docx,
  dotm: docx,
  xlsx,
  xlsm: xlsx,
  xltx: xlsx,
  xltm: xlsx,
  xls: workbook,
  xlsb: workbook,
  ods,
  xml: workbook,
  pptx,
  pptm: pptx,
  potx: pptx,
  potm: pptx,
  ppsx: pptx,
  ppsm: pptx,
  odt: odf,
  odp: odf,
  rtf,
  epub: office,
  doc: legacy,
  ppt: legacy,
  html,
  eml: email,
  msg: outlook,
  mbox: mailbox,
  tnef: winmail,
  zip,
  pdf,
  png: image,
  jpg: image,
  tiff: image,
};
