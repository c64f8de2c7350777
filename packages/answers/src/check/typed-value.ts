import type { Field } from "@attache/protocol";

export function typedValue(
  { type = "text", choices = [] }: Pick<Field, "type" | "unit" | "choices">,
  given: unknown,
): unknown {
  if (given === null || given === undefined || typeof given === "object") return undefined;
  const text = String(given).trim();
  switch (type) {
    case "text":
      return text;
    case "number":
      return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
    case "date":
      return /^\d{4}-\d\d-\d\d$/.test(text) ? text : undefined;
    case "yes_no":
      return /^(yes|true|no|false)$/i.test(text) ? /^[yt]/i.test(text) : undefined;
    case "choice":
      return choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  }
}
