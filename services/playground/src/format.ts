const BYTE_UNITS = ["B", "KB", "MB", "GB"];
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

/** Such as `1 page` or `1,200 pages`. */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${BYTE_UNITS[power]}`;
}

export function formatCost(dollars: number): string {
  const digits = dollars > 0 && dollars < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return dollars.toLocaleString("en", { style: "currency", currency: "USD", ...digits });
}

export function formatTime(unixSeconds: number): string {
  return TIME.format(unixSeconds * 1000);
}

/** Such as `in 5 hours`. */
export function formatWait(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  return `in ${hours > 0 ? formatCount(hours, "hour") : formatCount(Math.max(1, Math.floor(seconds / 60)), "minute")}`;
}

/** The lines that hold text. */
export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
