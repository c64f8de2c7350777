import { expect, test } from "vitest";
import { drawTable, type Pen, put } from "../../../../../testing/documents/pdf.ts";
import { markdownOfPage, pipeTable } from "../../../../../testing/read-drawn-pdf.ts";
import { markdownOfPages, typed } from "../../../../../testing/typed-pages.ts";
import { isAmount } from "../text/figures.ts";

const blank = (rows: string[][]): string[][] => rows.map((row) => row.map(() => ""));
const atRow = (row: number): number => 105 + 20 * row;

test("a number at a wall stays apart from the text behind it", async () => {
  const rows = [
    ["Count", "Article"],
    ["4", "10 litre tins"],
    ["12", "40 mm hinges"],
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, blank(rows));
    rows.forEach(([count = "", article = ""], row) => {
      put(
        put(pen, count, 181.5 - pen.widthOfString(count), atRow(row)),
        article,
        182.5,
        atRow(row),
      );
    });
  });
  expect(markdown).toBe(pipeTable(rows));
});

test.each([
  ["cut off at its edge", true, true],
  ["cut off, in a table without rules", true, false],
  ["printed over the next cell", false, true],
  ["printed over the next cell, in a table without rules", false, false],
])("text that is too long for its cell and %s stays whole in it", async (_name, clips, ruled) => {
  const rows = [
    ["Purpose", "Days", "Amount"],
    ["Training", "2", "380.00"],
    ["Trade fair in the spring, at stand 14 of hall 2", "4", "1,260.00"],
    ["Audit", "1", "95.00"],
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, blank(rows), { ruled });
    rows.forEach((cells, row) => {
      cells.forEach((text, column) => {
        pen.save();
        if (clips) pen.rect(72 + 110 * column, atRow(row) - 5, 110, 20).clip();
        put(pen, text, 76 + 110 * column, atRow(row)).restore();
      });
    });
  });
  expect(markdown).toBe(pipeTable(rows));
});

const DRAWINGS: Record<string, (pen: Pen) => unknown> = {
  "✓": (pen) => pen.moveTo(0, 5).lineTo(3, 9).stroke().moveTo(3, 9).lineTo(10, 0).stroke(),
  "✔": (pen) => pen.circle(5, 5, 8).fill("green").path("M1 5 L4 8 L9 2").stroke("white"),
  "✗": (pen) =>
    pen.path("M0 1 L1 0 L5 4 L9 0 L10 1 L6 5 L10 9 L9 10 L5 6 L1 10 L0 9 L4 5 Z").fill("red"),
  "●": (pen) => pen.circle(5, 5, 3).fill("black"),
};

test.each([
  ["✓", "✗"],
  ["✔", ""],
  ["●", ""],
])("a drawn %s in a cell is that character", async (yes, no) => {
  const rows = [
    ["Cover", "Basic", "Plus"],
    ["Theft", yes, yes],
    ["Flood", no, yes],
    ["Fire", yes, yes],
    ["Legal costs", no, yes],
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(
      pen,
      rows.map((row) => row.map((text) => (DRAWINGS[text] ? "" : text))),
    );
    rows.forEach((cells, row) => {
      cells.forEach((text, column) => {
        DRAWINGS[text]?.(pen.save().translate(80 + 110 * column, atRow(row)));
        if (DRAWINGS[text]) pen.restore();
      });
    });
  });
  expect(markdown).toBe(pipeTable(rows).replaceAll("✔", "✓"));
});

test("the crosses of a scatter plot are no text", async () => {
  const markdown = await markdownOfPage((pen) => {
    put(pen, "Yield by rainfall, for each of the farms in the survey", 100, 80);
    for (let at = 0; at < 12; at++) {
      put(pen, `${60 - 5 * at}`, 72, 100 + 15 * at);
      DRAWINGS["✗"]?.(pen.save().translate(110 + 17 * at, 100 + ((at * 47) % 160)));
      pen.restore();
    }
  });
  expect(markdown).not.toContain("✗");
});

test("balances that end in CR are figures, so their rows stay out of the header", () => {
  const page = typed(`
Date    Details           Debit     Balance
01 Mar  Opening balance             1,000.00 CR
02 Mar  Card purchase
        Corner Hardware   54.50       945.50 CR
09 Mar  Rent           1,100.00       154.50 DR`);
  expect(markdownOfPages([page])).toEqual([
    pipeTable([
      ["Date", "Details", "Debit", "Balance"],
      ["01 Mar", "Opening balance", "", "1,000.00 CR"],
      ["02 Mar", "Card purchase Corner Hardware", "54.50", "945.50 CR"],
      ["09 Mar", "Rent", "1,100.00", "154.50 DR"],
    ]),
  ]);
});

test.each([
  "₩12,000",
  "R$ 45,10",
  "CHF 1'200.50",
  "1 250,00 zł",
  "(300 SEK)",
  "12,50 ₽",
  "£4.10 Dr",
  "2025.50",
])("%s is an amount", (text) => expect(isAmount(text)).toBe(true));

test.each(["EUR 2024", "CHF 000", "TOP 10", "ISO 9001", "120 mm", "12.03.2025", "No. 1.2"])(
  "%s is no amount",
  (text) => expect(isAmount(text)).toBe(false),
);

test("a label between the middle rows of its group names them all", async () => {
  const rows = [
    ["Zone", "Weight", "Price"],
    ...["Home", "Abroad"].flatMap((zone, at) =>
      [1, 5, 10, 20].map((kilos) => [zone, `Up to ${kilos} kg`, `${kilos + at}.10`]),
    ),
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(
      pen,
      rows.map((row, at) => (at === 0 ? row : row.with(0, ""))),
      { ruled: false },
    );
    put(put(pen, "Home", 76, atRow(2.5)), "Abroad", 76, atRow(6.5));
  });
  expect(markdown).toBe(pipeTable(rows));
});

test("a label that wraps over the middle of its group, beside figures, names each row", async () => {
  const zones = [
    ["Home and", "islands"],
    ["Rest of", "Europe"],
  ];
  const rows = [
    ["Zone", "Kilos", "Price"],
    ...zones.flatMap((lines) =>
      [1, 2, 5, 10].map((kilos) => [lines.join(" "), `${kilos}`, `${kilos}.50`]),
    ),
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(
      pen,
      rows.map((row, at) => (at === 0 ? row : row.with(0, ""))),
      { ruled: false, rowHeight: 14 },
    );
    zones.flat().forEach((line, at) => void put(pen, line, 76, 105 + 14 * ([2, 3, 6, 7][at] ?? 0)));
  });
  expect(markdown).toBe(pipeTable(rows));
});

test("a date that is left out of a page's first rows is not taken from a later one", () => {
  const rows = [
    ["Date", "Details", "Amount"],
    ["", "Rent", "900.00"],
    ["02 Mar", "Fuel", "54.50"],
    ["", "Paper", "8.10"],
    ["09 Mar", "Stamps", "4.20"],
  ];
  const page = typed(rows.map((row) => row.map((text) => text.padEnd(12)).join("")).join("\n"));
  expect(markdownOfPages([page])).toEqual([pipeTable(rows)]);
});

test("a padded header in the page's top margin stays in its table", async () => {
  const rows = [
    ["Item", "Net", "Gross"],
    ["Bolts", "1.50", "1.80"],
    ["Nuts", "2.50", "3.00"],
  ];
  const markdown = await markdownOfPage((pen) =>
    drawTable(pen, rows, { top: 30, ruled: false, rowHeight: 28 }),
  );
  expect(markdown).toBe(pipeTable(rows));
});

test("level rules show a table that has one row, or an empty column", async () => {
  const tables = [
    [
      ["North", "South", "West"],
      ["0.06", "0.15", "0.28"],
    ],
    [
      ["Sample", "Your reading"],
      ["Clay", ""],
      ["Sand", ""],
    ],
  ];
  for (const rows of tables) {
    const markdown = await markdownOfPage((pen) => {
      drawTable(pen, rows, { ruled: false });
      for (const row of [0, 1, rows.length])
        pen
          .moveTo(72, atRow(row) - 5)
          .lineTo(402, atRow(row) - 5)
          .stroke();
    });
    expect(markdown).toBe(pipeTable(rows));
  }
});

test("rows of words between the rules of their groups stay apart", async () => {
  const rows = [
    ["Method", "Source", "Use"],
    ...Array.from({ length: 15 }, (_, at) => [`Trial ${at + 1}`, "Survey", "Pricing"]),
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, rows, { ruled: false, rowHeight: 14 });
    for (const row of [0, 1, 6, 11, 16])
      pen
        .moveTo(72, 102 + 14 * row)
        .lineTo(402, 102 + 14 * row)
        .stroke();
  });
  expect(markdown).toBe(pipeTable(rows));
});

test("a header that stands above a table's frame is its header", async () => {
  const rows = [
    ["Item", "Net", "Gross"],
    ["Bolts", "1.50", "1.80"],
    ["Nuts", "2.50", "3.00"],
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, rows.slice(0, 1), { top: 80, ruled: false });
    drawTable(pen, rows.slice(1));
  });
  expect(markdown).toBe(pipeTable(rows));
});

/** Each text at its place: `[text, x]` in rows that stand `pitch` apart. */
const placed = (rows, pitch = 20) =>
  markdownOfPage((pen) => {
    for (const [at, row] of rows.entries())
      for (const [text, x] of row) put(pen, text, x, 100 + pitch * at);
  });
const inColumns = (rows, ...lefts) => rows.map((row) => row.map((text, at) => [text, lefts[at]]));

test("figures far to the right of their centred header stay under it", async () => {
  const rows = [
    ["Stage", "Fee"],
    ["Survey", "120.00"],
    ["Design", "450.50"],
    ["Permit", "800.25"],
  ];
  const [header, ...body] = rows;
  expect(await placed([...inColumns([header], 72, 300), ...inColumns(body, 72, 380)])).toBe(
    pipeTable(rows),
  );
});

test("a cell that fills its column is parted from the next", async () => {
  const rows = [
    ["Method", "Source", "Use"],
    ["Vote", "Users", "Chat"],
    ["Ranking of answers", "Experts", "Law"],
    ["Rules", "Tests", "Code"],
    ["Debate", "Models", "Maths"],
  ];
  expect(await placed(inColumns(rows, 72, 175, 300))).toBe(pipeTable(rows));
});

test("a date that a narrow column wraps is one cell", async () => {
  const entries = ["Rent", "Water", "Power"].map((name, at) => [
    "Oct",
    `2${at},`,
    name,
    `${at + 1}10.50`,
  ]);
  const lines = entries.flatMap(([month, day, name, sum]) => [[month, name, sum], [day], ["2025"]]);
  expect(await placed(inColumns([["Date", "Details", "Amount"], ...lines], 72, 140, 300), 14)).toBe(
    pipeTable([
      ["Date", "Details", "Amount"],
      ...entries.map(([month, day, ...rest]) => [`${month} ${day} 2025`, ...rest]),
    ]),
  );
});

test("the spaced dots of a table of contents are no columns", async () => {
  const dots = Array.from({ length: 20 }, (_, at) => [".", 200 + 9 * at]);
  const entries = [
    ["Scope", "3"],
    ["Terms", "7"],
    ["Fees", "12"],
  ];
  const markdown = await placed(
    entries.map(([title, page]) => [[title, 72], ...dots, [page, 400]]),
  );
  expect(markdown).toBe(pipeTable(entries.map(([title, page]) => [`${title} ...`, page])));
});

test("a minus stays with a currency sign in another font", async () => {
  const rows = [
    ["Item", "Net"],
    ["Fees", "$10.00"],
    ["Tax", "$20.00"],
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, [...rows, ["Refund", "-"]], { ruled: false });
    put(pen.font("Times-Roman"), "$30.00", 186 + 3.7, 165.4);
  });
  expect(markdown).toBe(pipeTable([...rows, ["Refund", "-$30.00"]]));
});

test("rows of amounts between the first two rules of a frame are no header", async () => {
  const rows = [
    ["Shared delivery", "89,552.23", "9,935.22"],
    ["Original sample", "7.84", "-9.73"],
    ["Previous tenant", "-976.50", "4.10"],
    ["Total", "88,583.57", "9,929.59"],
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, rows, { ruled: false });
    for (const x of [72, 182, 292]) pen.rect(x, 100, 110, 60).rect(x, 160, 110, 20).stroke();
  });
  for (const row of rows) expect(markdown).toContain(`| ${row.join(" | ")} |`);
});

test("a first row whose label wraps in the second column stays out of the header", async () => {
  const markdown = await markdownOfPage((pen) => {
    const row = (y: number, cells: string[]) => {
      for (const [at, text] of cells.entries()) if (text) put(pen, text, 72 + 110 * at, y);
    };
    row(100, ["Group", "Service", "Basic", "Premium"]);
    row(124, ["", "Independent pension"]);
    row(130, ["", "", "$304.06", "$762.51"]);
    row(136, ["", "report"]);
    row(160, ["Boards", "Audit", "$478.34", "$957.47"]);
    row(184, ["", "Forecast", "$499.44", "$400.26"]);
  });
  expect(markdown).toContain("| Group | Service | Basic | Premium |");
  expect(markdown).toContain("| Independent pension report | $304.06 | $762.51 |");
});

test("rows' numbers keep their column where the totals' labels run on under the next", async () => {
  const rows = [
    ["No.", "Description", "Qty", "Amount"],
    ["1", "Hinges", "4", "238.83"],
    ["2", "Brass screws", "3", "458.23"],
    ["Subtotal", "", "", "697.06"],
    ["Sales tax", "", "", "139.41"],
    ["Total due", "", "", "836.47"],
  ];
  const markdown = await markdownOfPage((pen) => {
    for (const [row, cells] of rows.entries())
      for (const [at, x] of [72, 104, 260, 330].entries())
        if (cells[at]) put(pen, cells[at], x, atRow(row));
  });
  expect(markdown).toBe(pipeTable(rows));
});
