/** Answers that differ only in case, spacing, a closing stop or the order of fields are one. */
export function essenceOf(answer: unknown): string {
  return JSON.stringify(answer, (_key, value) => {
    const isText = typeof value === "string" || typeof value === "number";
    if (isText)
      return String(value)
        .toLowerCase()
        .replace(/\s+/g, " ")
        .trim()
        .replace(/[.。]$/, "");
    const isRecord = typeof value === "object" && value && !Array.isArray(value);
    if (!isRecord) return value;
    return Object.fromEntries(
      Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)),
    );
  });
}
