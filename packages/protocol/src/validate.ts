import type { z } from "zod";
import { AttacheError } from "./errors.ts";

export type Path = readonly PropertyKey[];

/** A path as errors name it: `messages[1].content[0]`. */
export function formatPath(path: Path): string {
  return path
    .map((key, index) => {
      if (typeof key === "number") return `[${key}]`;
      return index === 0 ? String(key) : `.${String(key)}`;
    })
    .join("");
}

/** Left to itself, zod collects every fault of a list, which for a few megabytes takes gigabytes. */
const AT_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = {
  abortEarly: true,
  // zod spreads this and sets `async`, which Node 20 does far faster for a field that is there.
  async: false,
  error: (issue) =>
    issue.code === "unrecognized_keys" ? `Unrecognized key: "${issue.keys[0]}"` : undefined,
};

/** The value as the schema reads it, or `invalid_request` at the first fault below `base`. */
export function validate<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  base: Path = [],
): Output {
  const result = schema.safeParse(value, AT_FIRST_FAULT);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const unknownKey = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const param = formatPath([...base, ...(issue?.path ?? []), ...unknownKey]) || null;
  throw new AttacheError("invalid_request", `${param ?? "The body"}: ${issue?.message}`, { param });
}
