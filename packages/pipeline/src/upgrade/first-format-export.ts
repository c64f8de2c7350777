import { type BatchFormat, batchFormatOf } from "@attache/converter";
import type { Target } from "@attache/protocol";

/** The targets whose form of today these had in the first format. */
const FORMER_LIKENESS: Partial<Record<Target, Target>> = {
  cohere: "ollama",
  "openai-compatible": "openai",
};

/** A batch of the first format exports the same bytes as it did then. */
export function firstFormatExportOf(target: Target): BatchFormat {
  return { ...batchFormatOf(FORMER_LIKENESS[target] ?? target), notes: undefined };
}
