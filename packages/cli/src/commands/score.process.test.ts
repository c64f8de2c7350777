import { expect, test } from "vitest";
import { Workplace } from "../../../../testing/command-line.ts";
import { ANSWERS } from "../../../../testing/sample-answers.ts";

const files = {
  "out/answers.jsonl": ANSWERS.map((line) => JSON.stringify(line)).join("\n"),
  "known.csv": "file,Law,Fee\nmüller.pdf,Nevada,1250.5\nzeta.pdf,,45\nomega.pdf,Ohio,\n",
};

test("score prints the agreement, the cells that differ and what it left out", async () => {
  expect(await new Workplace(files).run(["score", "out", "known.csv"])).toMatchObject({
    code: 0,
    stdout: `Model:  small-1
Agreed: 2 of 3 (66%)

By question (2):
  1 of 1 (100%)  Law
  1 of 2 (50%)   Fee

By status (2):
  2 of 2 (100%)  verified
  0 of 1 (0%)    unverified

Differences (1):
  deals/zeta.pdf, Fee: answered "30" (unverified), known "45"

Not compared (1):
  Row 4: "omega.pdf" is no file of the run.
`,
  });
});

test("score needs a run's folder", async () => {
  expect(await new Workplace(files).run(["score", ".", "known.csv"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(". has no answers.jsonl."),
  });
});
