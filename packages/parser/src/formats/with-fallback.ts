import { hasCode } from "../file-errors.ts";
import type { Reader } from "../reading.ts";

const RECOVERED = {
  code: "damaged_file_recovered",
  message:
    "The file is damaged and was read by a more lenient reader, so some text or numbering may be missing or wrong.",
};

/** Gives a damaged file a second try. One past a limit gets none. */
export function withFallback(read: Reader, loadLenient: () => Promise<Reader>): Reader {
  return async (input) => {
    try {
      return await read(input);
    } catch (error) {
      if (!hasCode(error, "corrupt_file")) throw error;
      const content = await (await loadLenient())(input).catch((second: unknown) => {
        throw hasCode(second, "too_large") ? second : error;
      });
      if (!content.parts.some((part) => part.kind === "file" || part.blocks.length > 0))
        throw error;
      return { ...content, warnings: [RECOVERED, ...content.warnings] };
    }
  };
}
