import { expect, test } from "vitest";
import { PARAGRAPH } from "../../../../../../testing/read-drawn-pdf.ts";
import { cleanText } from "./clean-text.ts";
import { isGarbled } from "./is-garbled.ts";
import { inLogicalOrder } from "./text/right-to-left.ts";
import { joinColumns } from "./text/vertical.ts";

const pageOf = (text) => [{ text }];

test("text in a font with no map to characters is garbled", () => {
  const shifted = PARAGRAPH.replace(/[a-z]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) - 29),
  );
  expect(isGarbled(pageOf(`${shifted} ${shifted}`))).toBe(true);
  expect(isGarbled(pageOf("\ue001\ue002\ue003 \ue004"))).toBe(true);
  expect(isGarbled(pageOf(`${PARAGRAPH} ${PARAGRAPH}`.toUpperCase()))).toBe(false);
});

test.each([1, 7, 13, 25])("text whose letters are shifted by %i is garbled", (shift) => {
  const shifted = PARAGRAPH.replace(/[a-z]/g, (letter) =>
    String.fromCharCode(((letter.charCodeAt(0) - 97 + shift) % 26) + 97),
  );
  expect(isGarbled(pageOf(`${shifted} ${shifted}`))).toBe(true);
});

test.each([
  "Die Rechtsschutzversicherung zahlt selbstverständlich nicht durch Lastschrift, schrieb Herbst.",
  "Wszystkie przedmioty trzeba przynieść przed zmrokiem, gdyż szczyt jest wtedy bezwzględny.",
  "gatcctccat atacaacggt atctccacct caggtttaga tctcaacaac ggaaccattg ccgacatgag",
  "const maxRows = getRowCount(htmlTable) return toJson(maxRows) else throw rangeError",
])("unusual text is not: %s", (text) => {
  expect(isGarbled(pageOf(`${text} `.repeat(6)))).toBe(false);
});

test("ligatures and other variant glyphs become their usual characters", () => {
  expect(cleanText("ﬁnal oﬀer")).toBe("final offer");
  expect(cleanText("\u2f08\u2f3c\ufe12")).toBe("人心。");
});

test("a Latin word within Arabic ends before the next word", () => {
  expect(inLogicalOrder([..."نم", ..."SQL", " ", ..."ةغل"])).toBe("لغة SQL من");
});

test("columns of Japanese run downwards, also on a page of level text", () => {
  const ink = { size: 10, angle: 0, font: {} };
  const set = (text, placeOf) =>
    [...text].map((each, at) => ({ text: each, width: 10, ink, ...placeOf(at) }));
  const level = set(PARAGRAPH, (at) => ({ x: at * 10, y: 20 }));
  const columns = set("吾輩は猫である。名前は", (at) => ({
    x: at < 9 ? 80 : 65,
    y: 100 + 10 * (at % 9),
  }));
  const turned = joinColumns([...level, ...columns]).filter((glyph) => glyph.ink.angle === 90);
  expect(turned.map(({ text }) => text).join("")).toBe("吾輩は猫である。名前は");
});

test("the null that ends a string is not a character of it", () => {
  expect(cleanText("Figure 2\0")).toBe("Figure 2");
});
