import type { XmlElement } from "../../containers/xml/xml-element.ts";

/** Texts by point index. A map, since a file may declare any index. */
export type Points = Map<number, string>;

const DAY_MILLISECONDS = 86_400_000;

/** The cached points of a reference. Levels of categories are joined, outermost first. */
export function readPoints(source: XmlElement | undefined, date1904: boolean): Points {
  const points: Points = new Map();
  if (!source) return points;
  const levels = [...source.findAll("c:lvl"), ...source.findAll("cx:lvl")];
  for (const level of levels.length > 0 ? levels : [source]) {
    const format = level.attribute("formatCode") ?? level.find("c:formatCode")?.text;
    for (const point of [...level.findAll("c:pt"), ...level.findAll("cx:pt")]) {
      const index = Number(point.attribute("idx")) || 0;
      const value = (point.child("c:v") ?? point).text.trim();
      const text =
        format === undefined
          ? value
          : display(value, point.attribute("formatCode") ?? format, date1904);
      points.set(index, [text, points.get(index)].filter(Boolean).join(" / "));
    }
  }
  return points;
}

/** Dates become ISO and percentages stay percentages; other numbers keep all their digits. */
function display(value: string, format: string, date1904: boolean): string {
  const number = Number(value);
  if (value === "" || !Number.isFinite(number)) return value;
  const codes = format.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General/gi, "");
  if (codes.includes("%")) return `${withoutBinaryNoise(number * 100)}%`;
  if (!/[ymdhs]/i.test(codes) || number < 0 || number > 2_900_000)
    return withoutBinaryNoise(number);
  // The 1900 system counts a 29 February 1900, which never was.
  const epoch = date1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, number < 60 ? 31 : 30);
  const moment = new Date(
    epoch + Math.round((number * DAY_MILLISECONDS) / 1000) * 1000,
  ).toISOString();
  if (!/[hs]/i.test(codes)) return moment.slice(0, 10);
  return moment.slice(/[yd]/i.test(codes) ? 0 : 11, 19).replace("T", " ");
}

function withoutBinaryNoise(number: number): string {
  return String(Number(number.toPrecision(15)));
}
