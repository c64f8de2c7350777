import { expect, test } from "vitest";
import { smallerRoom } from "./smaller-room.ts";

const PICTURES = [{ key: "chart", offset: 0 }];

test.each([
  ["text that it counts as we do", 23_000, undefined, false],
  ["text of which it counts a third", 7000, undefined, true],
  ["pictures that it counts more cheaply", 7000, PICTURES, false],
  ["pictures that filled its window", 4096, PICTURES, true],
])("whether a server has dropped some of %s", (_name, input_tokens, pictures, hasDropped) => {
  const asked = { inputTokens: 24_400, textTokens: 24_000, outputLimit: 500, layout: { pictures } };
  const room = smallerRoom({ model: "gemma3" }, asked, { reply: { usage: { input_tokens } } });
  expect(room !== undefined).toBe(hasDropped);
});
