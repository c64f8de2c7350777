import { expect, test } from "vitest";
import { runsOf } from "./runs-of.ts";

test("pages that follow each other in one file make a run, and sheets keep their names", () => {
  const titles = ["Page 1", "Page 2", "Page 3", "Page 7", "a.pdf · Page 8", "a.pdf · Page 9"];
  const sections = [...titles, "Sheet 1: Q 1", "Sheet 2: Q 2"].map((title) => ({ title }));
  expect(runsOf([...sections.entries()])).toEqual([
    { title: "Pages 1–3", at: 0 },
    { title: "Page 7", at: 3 },
    { title: "a.pdf · Pages 8–9", at: 4 },
    { title: "Sheet 1: Q 1", at: 6 },
    { title: "Sheet 2: Q 2", at: 7 },
  ]);
});
