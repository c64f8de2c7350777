import type { ShowNumber } from "./decimal-format.ts";
import { codesOf, type FormatToken } from "./format-sections.ts";
import { showGeneral } from "./show-general.ts";

const DAY = 86_400_000;
const UNIX_EPOCH_SERIAL = 25_569;
const DAYS_FROM_1900_TO_1904 = 1462;
/** The serial of 10000-01-01, where spreadsheets stop. */
const END_OF_CALENDAR = 2_958_466;

/**
 * ISO 8601, as precise as the format is. Undefined if the format shows no date: a time of day, a
 * duration, and a lone weekday, month or year are left as they are displayed.
 */
export function dateFormat(section: FormatToken[], date1904: boolean): ShowNumber | undefined {
  const codes = codesOf(section).replace(/general|am\/pm|a\/p/g, "");
  if (/[#?]|0e|0\.0/.test(codes.replace(/s\.0+/, "s"))) return undefined;
  if (section.some((token) => token.kind === "bracket" && /^[hms]+$/.test(token.text))) {
    return undefined;
  }
  const dateCodes = codes.replace(/h+\.?m*|m*\.?s+/g, "");
  const fields = [/[yeb]/, /m/, /d/].filter((field) => field.test(dateCodes)).length;
  const showsTime = /[hs]/.test(codes);
  if (fields < (showsTime ? 1 : 2)) return undefined;
  const length = showsTime ? timeLength(codes) : 0;
  return (value) => showSerial(date1904 ? value + DAYS_FROM_1900_TO_1904 : value, length, value);
}

/** The serial of an ISO date or time of day, as strict files store them; NaN for anything else. */
export function serialOfIso(text: string, date1904: boolean): number {
  if (/^T?\d\d:\d\d/.test(text))
    return Date.parse(`1970-01-01T${text.replace(/^T|Z$/g, "")}Z`) / DAY;
  const [, date, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+))?/.exec(text) ?? [];
  if (date === undefined) return Number.NaN;
  const serial = Date.parse(`${date}T${time}Z`) / DAY + UNIX_EPOCH_SERIAL;
  if (date1904 && serial >= 2) return serial - DAYS_FROM_1900_TO_1904;
  return serial >= 1 && serial < 61 ? serial - 1 : serial;
}

/** How much of `hh:mm:ss.sss` the format shows. */
function timeLength(codes: string): number {
  const fraction = /s(\.0{1,3})/.exec(codes)?.[1] ?? "";
  return codes.includes("s") ? 8 + fraction.length : 5;
}

function showSerial(serial: number, timeLength: number, stored: number): string {
  if (!(serial >= 0 && serial < END_OF_CALENDAR)) return showGeneral(stored);
  const step = timeLength > 8 ? 10 ** (12 - timeLength) : 1000;
  const milliseconds = Math.round((serial * DAY) / step) * step;
  const day = Math.floor(milliseconds / DAY);
  if (timeLength === 0) return day === 0 ? showGeneral(stored) : isoDate(day);
  const time = new Date(milliseconds % DAY).toISOString().slice(11, 11 + timeLength);
  return day === 0 ? time : `${isoDate(day)} ${time}`;
}

/** The 1900 system counts a 29 February 1900, which never was. */
function isoDate(day: number): string {
  if (day === 60) return "1900-02-29";
  const date = new Date((day - UNIX_EPOCH_SERIAL + (day < 60 ? 1 : 0)) * DAY);
  return `${date.getUTCFullYear()}-${twoDigits(date.getUTCMonth() + 1)}-${twoDigits(date.getUTCDate())}`;
}

function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : `${value}`;
}
