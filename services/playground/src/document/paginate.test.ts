import { expect, test } from "vitest";
import { paginate } from "./paginate.ts";

const section = (sent, omitted = "") => ({ title: "Text", marker: "", sent, omitted });
const textsOf = (sections) =>
  paginate(sections, 2000).map((screen) => screen.map(({ sent, omitted }) => sent + omitted));

test("short sections share a screen, but not thousands of blank ones", () => {
  expect(textsOf([section("a"), section("b", "c"), section("")])).toEqual([["a", "bc"], [""]]);
});

test("every row of a long table is on one screen, under the header", () => {
  const rows = Array.from({ length: 900 }, (_, row) => `| Row ${row} |`);
  const screens = textsOf([section(["| Name |", "| --- |", ...rows].join("\n"))]).flat();
  expect(screens.every((text) => text.startsWith("| Name |\n| --- |\n"))).toBe(true);
  expect(screens.flatMap((text) => text.split("\n").slice(2))).toEqual(rows);
});

test("one long line is cut, and what is omitted follows it", () => {
  expect(
    textsOf([section("x".repeat(4500), "rest")])
      .flat()
      .join(""),
  ).toBe(`${"x".repeat(4500)}rest`);
});
