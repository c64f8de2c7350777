import fc from "fast-check";
import { expect, it } from "vitest";
import { countShortText, sliceForCounting } from "./count-tokens.ts";

const FRAGMENTS = [
  "word",
  "Word",
  "'s",
  " ",
  "  ",
  "\n",
  "\r\n",
  "|",
  "/",
  ".",
  "12345",
  "é",
  "\u0301",
  "語",
  "😀",
  "𝒜",
];

it("slices a text so that the counts add up to the whole's", () => {
  const pattern = fc.array(fc.constantFrom(...FRAGMENTS), { minLength: 5, maxLength: 40 });
  fc.assert(
    fc.property(pattern, (fragments) => {
      const unit = `${fragments.join("")}x `;
      const text = unit.repeat(Math.ceil(9000 / unit.length));
      const slices = [...sliceForCounting(text)];
      expect(slices.length).toBeGreaterThan(1);
      expect(slices.join("")).toBe(text);
      expect(slices.reduce((sum, slice) => sum + countShortText(slice), 0)).toBe(
        countShortText(text),
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});

it("cuts an unbroken run between characters", () => {
  const slices = [...sliceForCounting(`!${"😀".repeat(40_000)}`)];
  expect(slices.map((slice) => slice.isWellFormed())).toEqual([true, true, true]);
});
