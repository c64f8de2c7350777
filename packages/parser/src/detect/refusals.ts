import { unsupported } from "../file-errors.ts";

/** How a kind of file is known, what it is, and what to save it as. */
type Refusal = readonly [mark: RegExp, what: string, saveAs: string];

const IWORK = ["a Pages, Numbers or Keynote document", "PDF, DOCX, XLSX or PPTX"] as const;

/** By its first bytes, in Latin-1. */
const BY_START: Refusal[] = [
  [/^[\x9B\xDB]\xA5/, "a document of Word 1 or Word 2", "DOCX or PDF"],
  [/^(?:[12]\xBE\0\0|\xFE[47]\0)/, "a document of Write, or of Word for DOS or Mac", "DOCX or PDF"],
  [/^\xFFWPC/, "a WordPerfect document", "DOCX or PDF"],
  [/^\xE4R\\\{\x8C\xD8/, "a OneNote section", "DOCX or PDF"],
  [/^!BDN/, "an Outlook data file (PST or OST)", "MSG files, or an mbox"],
  [/^....Standard (?:Jet|ACE) DB/s, "an Access database", "XLSX or CSV"],
  [/^SQLite format 3\0/, "an SQLite database", "CSV"],
  [/^(?:%!PS-Adobe|\xC5\xD0\xD3\xC6)/, "PostScript", "PDF"],
  [/^AT&TFORM/, "a DjVu document", "PDF"],
  [/^.{60}BOOKMOBI/s, "a Kindle book", "EPUB or PDF"],
  [/^<\?xml[^>]*>\s*<(?:sl:document|key:presentation|ls:document)\s/, ...IWORK],
  [/^<\?xml[^>]*>\s*<VisioDocument\s/, "a Visio drawing", "PDF"],
];

/** By a stream at a compound file's root, in lower case. */
const BY_STREAM: Refusal[] = [
  [
    /^(?:pp40|pp97_dualstorage|persistentstorage directory|text_content)$/,
    "a presentation of PowerPoint 95 or earlier",
    "PPTX or PDF",
  ],
  [/^visiodocument$/, "a Visio drawing", "PDF"],
  [/^quill$/, "a Publisher document", "PDF"],
  [/^(?:matost|wksssworkbook)$/, "a Works document", "DOCX, XLSX or PDF"],
  [/^props(?:9|12|14)$/, "a Project plan", "XLSX or PDF"],
  [/^perfectoffice_main$/, "a WordPerfect document", "DOCX or PDF"],
  [/^bodytext$/, "a Hangul document (HWP)", "DOCX or PDF"],
  [/^star(?:writer|calc|draw)document/, "a StarOffice document", "ODT, ODS, ODP or PDF"],
];

/** By the name of a ZIP file's entry. */
const BY_ENTRY: Refusal[] = [
  [
    /^(?:Index\/Document\.iwa|index\.apxl(?:\.gz)?|(?:Metadata\/)?buildVersionHistory\.plist)$/i,
    ...IWORK,
  ],
  [/^QuickLook\/(?:Thumbnail\.(?:jpg|png|tiff)|Preview\.pdf)$/, ...IWORK],
  [/^Fixed\w+\.fdseq$/i, "an XPS document", "PDF"],
];
/** Apple's documents may be folders, which are zipped to be sent. */
const IWORK_FOLDER = /^[^/]+\.(?:pages|numbers|key)\//;

/** By the type that a package declares. */
const BY_TYPE: Refusal[] = [
  [/ms-visio/, "a Visio drawing", "PDF"],
  [/vnd\.sun\.xml/, "a document of OpenOffice.org 1", "ODT, ODS, ODP or PDF"],
  [/hwp\+zip/, "a Hangul document (HWPX)", "DOCX or PDF"],
];

export function refuseKnown(bytes: Buffer): void {
  refuse(BY_START, [bytes.toString("latin1", 0, 256)]);
}

export function refuseByStreams(streams: Iterable<string>): void {
  refuse(BY_STREAM, [...streams]);
}

export function refusePackage(names: string[], types: string): void {
  refuse(BY_TYPE, [types]);
  // In an archive with other files, such a folder is only one of them.
  const isOneFolder = names.every(
    (name) => IWORK_FOLDER.test(name) || name.startsWith("__MACOSX/"),
  );
  refuse(BY_ENTRY, isOneFolder ? names.map((name) => name.replace(IWORK_FOLDER, "")) : names);
}

function refuse(refusals: Refusal[], texts: string[]): void {
  const [, what, saveAs] = refusals.find(([mark]) => texts.some((text) => mark.test(text))) ?? [];
  if (what) throw unsupported(what, `Save it as ${saveAs}.`);
}
