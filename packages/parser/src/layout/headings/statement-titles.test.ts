import { expect, test } from "vitest";
import { markdownOfPages, typed } from "../../../../../testing/typed-pages.ts";

const TEXT = `The company keeps its liquidity under review, and its accounts give a true and fair view of
it. They were drawn up on the same basis as those of the year before, and have been audited
in the usual way by the same firm.`;

const statement = (title: string): string => `{b}Northgate and Subsidiaries
{b}${title}
{b}(in millions)

                    2031      2030
Sales            1,200.5   1,100.5
Costs              900.5     850.5`;

const headingsOf = (...pages: string[]): string[] =>
  markdownOfPages(pages.map((page) => typed(page))).flatMap((page) => page.match(/^#.*/gm) ?? []);

test("a statement's title ends the section before it, and is ended by the next", () => {
  const headings = headingsOf(
    `{b}Item 7. Discussion\n\n${TEXT}`,
    `{b}Item 8. Accounts\n\n${TEXT}\n\n{b}REPORT OF THE AUDITOR\n\n${TEXT}`,
    `{b}REPORT ON CONTROLS\n\n${TEXT}\n\n{b}Basis for Opinion\n\n${TEXT}`,
    statement("Consolidated Statements of Income"),
    statement("Consolidated Balance Sheets"),
    `{b}Accounting Policies\n\n${TEXT}`,
  );
  expect(headings).toEqual([
    "## Item 7. Discussion",
    "## Item 8. Accounts",
    "### REPORT OF THE AUDITOR",
    "### REPORT ON CONTROLS",
    "#### Basis for Opinion",
    "### Consolidated Statements of Income",
    "### Consolidated Balance Sheets",
    "### Accounting Policies",
  ]);
});

test.each([
  ["LIQUIDI TY", "LIQUIDITY"],
  ["Account s", "Accounts"],
  ["ACCOUNT S", "ACCOUNT S"],
  ["A True View", "A True View"],
])("the heading %s reads %s", (printed, read) => {
  expect(headingsOf(`{b}${printed}\n\n${TEXT}`)).toEqual([`## ${read}`]);
});
