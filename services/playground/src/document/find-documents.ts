const DOCUMENT = /<document name="[^"]*">\n(.*?)\n<\/document>/gs;

/** The texts of the messages in a provider's request. */
export function textsIn(value: unknown, field = ""): string[] {
  if (typeof value === "string") return field === "text" || field === "content" ? [value] : [];
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name));
}

/** The text of each file in a provider's request, in order. Pictures may divide it among parts. */
export function findDocuments(request: unknown): string[] {
  return [...textsIn(request).join("\n").matchAll(DOCUMENT)].map(([, body = ""]) => body);
}
