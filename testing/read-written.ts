import type { Content } from "../packages/parser/src/model/blocks.ts";
import { writeContent } from "../packages/parser/src/model/write-content.ts";
import type { Reader, ReaderInput } from "../packages/parser/src/reading.ts";

/** A reader followed by the writer, without the index, for tests that compare whole texts. */
export function written(read: Reader) {
  return async (input: ReaderInput) => {
    const content = (await read(input)) as Content;
    const { withImages: _, sections, ...reading } = writeContent(content, input.limits);
    return { ...reading, sections: sections.map(({ blocks: _blocks, ...section }) => section) };
  };
}
