import { expect, test } from "vitest";
import { inPageWords } from "./in-page-words.ts";

test.each([
  [
    "messages[0].content[1].file.pages: Use a form like 1-5",
    "Pages or slides: Use a form like 1-5",
  ],
  ["options.max_input_tokens: Too small", "Token budget: Too small"],
  ["messages[0].content[1]: It is empty", "It is empty"],
  [
    'Set `pictures` to "ocr", or "attach".',
    "Set “Pictures” to “Read their text”, or “Attach them”.",
  ],
  ["Raise context_window, or send `parts`.", "Raise “Context window”, or send parts."],
  ['max_cost.pdf: No sheet is named "off".', 'max_cost.pdf: No sheet is named "off".'],
])("%s", (message, shown) => {
  expect(inPageWords(message)).toBe(shown);
});
