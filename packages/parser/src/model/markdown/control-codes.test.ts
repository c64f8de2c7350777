import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { expect, it } from "vitest";
import type { Block } from "../blocks.ts";
import { writeContent } from "../write-content.ts";

const write = (blocks: Block[], name?: string) =>
  writeContent(
    { format: "text", parts: [{ kind: "sheet", name, blocks }], warnings: [] },
    DEFAULT_LIMITS,
  );

it.each([
  ["2\x01\x023 hours", "2\ufffd3 hours"],
  ["\x80450 for 2\x963 hours", "€450 for 2–3 hours"],
  ["\x1b[1;32mok\x1b[0m", "ok"],
  ["Total\0\0\0", "Total"],
  ["half \ud83d a pair", "half \ufffd a pair"],
])("writes %j as %j, and says so", (text, markdown) => {
  expect(write([{ kind: "verbatim", text }])).toMatchObject({
    sections: [{ markdown }],
    warnings: [{ code: "control_codes" }],
  });
});

it("takes page and line breaks for space, and leaves text alone", () => {
  expect(write([{ kind: "verbatim", text: "a\fb\vc\t😀\r\n" }])).toMatchObject({
    sections: [{ markdown: "a b c\t😀\r\n" }],
    warnings: [],
  });
});

it("keeps the index true, and cleans titles and names too", () => {
  const blocks: Block[] = [
    { kind: "heading", level: 1, text: "Q\x01\x011" },
    { kind: "table", rows: [["a\x01\x01\x01"], ["b"]] },
  ];
  expect(write(blocks, "S\x07").sections).toMatchObject([
    {
      name: "S\ufffd",
      markdown: "# Q\ufffd1\n\n| a\ufffd |\n| --- |\n| b |",
      blocks: [
        { title: "Q\ufffd1", end: 5 },
        { start: 7, headerLength: 14, end: 27 },
      ],
    },
  ]);
});
