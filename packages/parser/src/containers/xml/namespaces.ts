const TRANSITIONAL = "http://schemas.openxmlformats.org";
const STRICT = "http://purl.oclc.org/ooxml";
const OFFICE = "http://schemas.microsoft.com/office";

/** The namespaces of the standard, as `[prefix, family, name]`. Each has a strict spelling too. */
const STANDARD = [
  ["w", "wordprocessingml", "main"],
  ["x", "spreadsheetml", "main"],
  ["p", "presentationml", "main"],
  ["a", "drawingml", "main"],
  ["c", "drawingml", "chart"],
  ["cdr", "drawingml", "chartDrawing"],
  ["dgm", "drawingml", "diagram"],
  ["pic", "drawingml", "picture"],
  ["lc", "drawingml", "lockedCanvas"],
  ["wp", "drawingml", "wordprocessingDrawing"],
  ["xdr", "drawingml", "spreadsheetDrawing"],
  ["m", "officeDocument", "math"],
  ["r", "officeDocument", "relationships"],
] as const;

/** The prefix under which readers see each namespace, whichever one the file chose. */
export const PREFIX_BY_NAMESPACE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...Object.fromEntries(
      STANDARD.flatMap(([prefix, family, name]) => [
        [`${TRANSITIONAL}/${family}/2006/${name}`, prefix],
        [`${STRICT}/${family}/${name}`, prefix],
      ]),
    ),
    [`${TRANSITIONAL}/markup-compatibility/2006`]: "mc",
    [`${TRANSITIONAL}/package/2006/relationships`]: "rel",
    [`${TRANSITIONAL}/package/2006/content-types`]: "ct",
    [`${OFFICE}/word/2003/wordml`]: "w",
    "http://schemas.microsoft.com/aml/2001/core": "aml",
    [`${OFFICE}/word/2010/wordml`]: "w14",
    [`${OFFICE}/word/2012/wordml`]: "w15",
    [`${OFFICE}/word/2010/wordprocessingShape`]: "wps",
    [`${OFFICE}/word/2010/wordprocessingGroup`]: "wpg",
    [`${OFFICE}/word/2010/wordprocessingCanvas`]: "wpc",
    [`${OFFICE}/word/2010/wordprocessingDrawing`]: "wp14",
    [`${OFFICE}/drawing/2010/main`]: "a14",
    [`${OFFICE}/drawing/2008/diagram`]: "dsp",
    [`${OFFICE}/drawing/2012/chart`]: "c15",
    [`${OFFICE}/drawing/2014/chartex`]: "cx",
    [`${OFFICE}/drawing/2015/9/8/chartex`]: "cx1",
    [`${OFFICE}/drawing/2015/10/21/chartex`]: "cx2",
    [`${OFFICE}/drawing/2016/5/10/chartex`]: "cx4",
    [`${OFFICE}/spreadsheetml/2009/9/main`]: "x14",
    [`${OFFICE}/spreadsheetml/2018/threadedcomments`]: "xtc",
    [`${OFFICE}/powerpoint/2010/main`]: "p14",
    [`${OFFICE}/powerpoint/2018/8/main`]: "p188",
    "urn:schemas-microsoft-com:vml": "v",
    "urn:schemas-microsoft-com:office:office": "o",
    "http://www.w3.org/XML/1998/namespace": "xml",
  }),
);
