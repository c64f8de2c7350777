import { Tally } from "../../../model/tally.ts";
import type { Reader } from "../../../reading.ts";
import { Asides } from "../asides.ts";
import { parseRtf } from "./parse-rtf.ts";
import { RtfDefinitions } from "./rtf-definitions.ts";
import { RtfStory } from "./rtf-story.ts";

export const readRtf: Reader = async ({ bytes, format, limits }) => {
  const rtf = bytes.toString("latin1");
  const { root, isWhole } = parseRtf(rtf, limits);
  const [tally, asides] = [new Tally(limits), new Asides()];
  if (!isWhole) tally.warn("content_not_read");
  const hasArt = /\\(?:shpinst|dpfillbg\w+)\b/.test(rtf);
  const body = RtfStory.read(root, {
    definitions: new RtfDefinitions(root),
    asides,
    tally,
    hasArt,
  });
  return {
    format,
    parts: [{ kind: "body", blocks: asides.around(body) }],
    warnings: tally.warnings,
  };
};
