import { type Path, validate } from "@attache/protocol";
import type { z } from "zod";
import type { Conversation } from "../conversation.ts";

/** Validates a part of a request, unless that was done before. Its schemas change no value. */
export function checked<Value>(
  { isValid }: Pick<Conversation, "isValid">,
  schema: z.ZodType<Value, Value>,
  value: unknown,
  path?: Path,
): Value {
  return isValid ? (value as Value) : validate(schema, value, path);
}
