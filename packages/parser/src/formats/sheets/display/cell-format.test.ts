import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SSF } from "xlsx";
import { cellFormat } from "./cell-format.ts";

const ACCOUNTING = '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)';

describe("cellFormat", () => {
  it.each([
    ["General", 0.1 + 0.2, "0.3"],
    ["General", 100.1 - 100, "0.1"],
    ["General", 4006381333931, "4006381333931"],
    ["General", 1234567890123.25, "1234567890123.25"],
    ["General", 6.02e23, "6.02E+23"],
    ['General" kg"', -12, "-12 kg"],
    ["0.0%", 0.075, "7.5%"],
    ['0"%"', 7, "7%"],
    ["0.00", 1.005, "1.01"],
    ["0.00", -0.001, "0.00"],
    ["#.##", 0.5, ".5"],
    ["00000", 501, "00501"],
    ["0", 4006381333931, "4006381333931"],
    ['#,##0.0,,"M"', 12_345_678, "12.3M"],
    ["#,##0.00\\ [$€-407]", -1234.5, "-1,234.50 €"],
    ['0.0" m/s"', 3, "3.0 m/s"],
    [ACCOUNTING, 1234.5, "$1,234.50"],
    [ACCOUNTING, -1234.5, "$(1,234.50)"],
    [ACCOUNTING, 0, "$-"],
    ["0.0;[Red]0.0", -2, "-2.0"],
    ['"up";"down";"flat"', -2, "down"],
    [";;;", 42, "42"],
    ['[>=1000]0.0,"K";0', 2500, "2.5K"],
    ['[>=1000000]0.0,,"M";[>=1000]0.0,"K";0', -1500, "-1500"],
    ["000-00-0000", 12345678, "012-34-5678"],
    ["# ?/?", 2.5, "2 1/2"],
    ["0.00E+00", 198_000_000, "1.98E+08"],
    ["h:mm AM/PM", 0.75, "6:00 PM"],
    ["mm:ss.0", 61.5 / 86_400, "01:01.5"],
    ["[h]:mm", 1.5, "36:00"],
    ["[h]:mm", -1.5, "-36:00"],
    ["mmmm", 45_356, "March"],
    ["m/d/yy", 45_356.9, "2024-03-05"],
    ["mmm-yy", 45_356, "2024-03-05"],
    ["dd.mm.yyyy hh:mm", 45_356 + 14.5 / 24, "2024-03-05 14:30"],
    ["d/m/yy h:mm:ss AM/PM", 45_356.999_999_9, "2024-03-06 00:00:00"],
    ["yyyy-mm-dd hh:mm:ss.000", 45_356 + 1.25 / 86_400, "2024-03-05 00:00:01.250"],
    ['[$-411]ggge"年"m"月"d"日";@', 45_356, "2024-03-05"],
    ["[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", 59, "1900-02-28"],
    ["m/d/yy", 61, "1900-03-01"],
    ["m/d/yy", 1e9, "1000000000"],
  ])("shows %s of %d as %s", async (code, value, text) => {
    expect((await cellFormat(code, false)).number(value)).toBe(text);
  });

  it("counts from 1904 where the workbook does", async () => {
    expect((await cellFormat("m/d/yy", true)).number(0)).toBe("1904-01-01");
    expect((await cellFormat("[h]:mm", true)).number(2)).toBe("48:00");
  });

  it("applies a format's text section", async () => {
    expect((await cellFormat('0;0;0;"No. "@', false)).text("A7")).toBe("No. A7");
    expect((await cellFormat(ACCOUNTING, false)).text("n/a")).toBe("n/a");
  });

  it.each([
    "0",
    "0.00",
    "#,##0",
    "#,##0.000",
    "0.0%",
    '"$"#,##0.00',
    "000000",
    "#,##0.00;(#,##0.00)",
  ])("agrees with SheetJS on %s", async (code) => {
    const format = await cellFormat(code, false);
    // A last digit of 3 keeps clear of halves, which SheetJS rounds in binary.
    const values = fc.integer({ min: 10_000, max: 1e9 }).map((digits) => (digits * 10 + 3) / 1e5);
    fc.assert(
      fc.property(values, (value) => format.number(value) === SSF.format(code, value)),
      { seed: 1 },
    );
  });
});
