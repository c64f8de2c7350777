import { describe, expect, test } from "vitest";
import { drawTable } from "../../../../../testing/documents/pdf.ts";
import { markdownOfPage, PARAGRAPH, pipeTable } from "../../../../../testing/read-drawn-pdf.ts";

const SALES = [
  ["Region", "Planned", "Actual"],
  ["North", "1,200", "1,310"],
  ["South", "950", "870"],
  ["East", "400", "415"],
];
const STAFF = [
  ["Team", "People"],
  ["Support", "12"],
  ["Research", "31"],
];
const rule = (pen, y) => pen.moveTo(72, y).lineTo(402, y).stroke();

describe.each([true, false])("ruled: %s", (ruled) => {
  test("a table keeps its rows and columns, between its paragraphs", async () => {
    const markdown = await markdownOfPage((pen) => {
      pen.text(PARAGRAPH);
      drawTable(pen, SALES, { top: 130, ruled });
      pen.text(PARAGRAPH);
    });
    expect(markdown).toBe([PARAGRAPH, pipeTable(SALES), PARAGRAPH].join("\n\n"));
  });

  test("an empty cell keeps its column", async () => {
    const rows = SALES.with(2, ["South", "", "870"]);
    expect(await markdownOfPage((pen) => drawTable(pen, rows, { ruled }))).toBe(pipeTable(rows));
  });

  test("a title is not absorbed", async () => {
    const markdown = await markdownOfPage((pen) => {
      pen.text("Table 1: Sales by region", 76, 85);
      drawTable(pen, SALES, { ruled });
    });
    expect(markdown).toBe(`Table 1: Sales by region\n\n${pipeTable(SALES)}`);
  });

  test("neighbours are not fused", async () => {
    const markdown = await markdownOfPage((pen) => {
      drawTable(pen, SALES, { ruled });
      drawTable(pen, STAFF, { top: 230, ruled, columnWidth: 160 });
    });
    expect(markdown).toBe(`${pipeTable(SALES)}\n\n${pipeTable(STAFF)}`);
  });

  test("a wrapped cell stays in its row", async () => {
    const rows = SALES.with(2, ["South and the outer islands", "950", "870"]);
    const markdown = await markdownOfPage((pen) => drawTable(pen, rows, { ruled, rowHeight: 32 }));
    expect(markdown).toBe(pipeTable(rows));
  });
});

test("rows with no rule between them are not merged", async () => {
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, SALES, { ruled: false });
    for (const y of [100, 120, 180]) rule(pen, y);
    for (const x of [72, 182, 292, 402]) pen.moveTo(x, 100).lineTo(x, 180).stroke();
  });
  expect(markdown).toBe(pipeTable(SALES));
});

test("the lines of a header are stacked into one row", async () => {
  const markdown = await markdownOfPage((pen) => {
    const header = [
      ["Sales", "Planned", "Actual"],
      ["region", "units", "units"],
    ];
    drawTable(pen, header, { ruled: false, rowHeight: 12, top: 100 });
    drawTable(pen, SALES.slice(1), { ruled: false, top: 132 });
    for (const y of [100, 131, 194]) rule(pen, y);
  });
  const header = ["Sales region", "Planned units", "Actual units"];
  expect(markdown).toBe(pipeTable(SALES.with(0, header)));
});

test("the tag tree finds a table that nothing else shows", async () => {
  const rows = [
    ["Term", "Meaning"],
    ["Goods", "what the supplier delivers"],
  ];
  const draw = (pen) => {
    const cell = (text, row, column) =>
      pen.struct("TD", () => pen.text(text, 72 + column * 60, 100 + row * 90));
    const tableRows = rows.map((cells, row) =>
      pen.struct(
        "TR",
        cells.map((text, column) => cell(text, row, column)),
      ),
    );
    pen.addStructure(pen.struct("Table", tableRows));
  };
  expect(await markdownOfPage(draw, { tagged: true })).toBe(pipeTable(rows));
});

test.each([
  ["cells that nearly touch", ["Annabella", "Stockholm", "11122"]],
  ["an empty cell that has no tag", ["Eva", "", "98138"]],
])("a tagged table keeps its columns with %s", async (_name, odd) => {
  const rows = [["Name", "City", "Code"], odd, ["Bo", "Lund", "22100"], ["Cia", "Visby", "62157"]];
  const draw = (pen) => {
    const cell = (text, row, column) => {
      const [x, y] = [72 + column * 54, 100 + row * 20];
      pen.rect(x, y, 54, 20).stroke();
      return text ? [pen.struct("TD", () => pen.text(text, x + 1, y + 5))] : [];
    };
    const cellsOf = (cells, row) => cells.flatMap((text, column) => cell(text, row, column));
    const tableRows = rows.map((cells, row) => pen.struct("TR", cellsOf(cells, row)));
    pen.addStructure(pen.struct("Table", tableRows));
  };
  expect(await markdownOfPage(draw, { tagged: true })).toBe(pipeTable(rows));
});

describe("what is no table:", () => {
  test("a frame around a paragraph", async () => {
    const markdown = await markdownOfPage((pen) =>
      pen.rect(60, 60, 500, 70).stroke().text(PARAGRAPH),
    );
    expect(markdown).toBe(PARAGRAPH);
  });

  test("justified text", async () => {
    const markdown = await markdownOfPage((pen) =>
      pen.text(PARAGRAPH, { width: 130, align: "justify" }),
    );
    expect(markdown.replaceAll("\n", " ")).toBe(PARAGRAPH);
  });

  test("the two axes of a chart", async () => {
    const ticks = [4, 3, 2, 1, 0].map((step) => [`${step * 100}`, `${step * 5}`]);
    const markdown = await markdownOfPage((pen) =>
      drawTable(pen, ticks, { ruled: false, columnWidth: 200 }),
    );
    expect(markdown.split(/\s+/).sort()).toEqual(ticks.flat().sort());
  });
});

test("marks of notes stay with their figures, and make no column", async () => {
  const rows = [
    ["Item", "Cost", "Share"],
    ...["Rent", "Fuel", "Post", "Food", "Fees"].map((name, at) => [
      name,
      `${at + 1},500`,
      `${at + 1}.5`,
    ]),
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, rows, { top: 100, ruled: false });
    for (const y of [125, 165]) pen.text("(1)", 125 + 95, y);
  });
  expect(markdown.split("\n").map((line) => line.split("|").length)).toEqual(Array(7).fill(5));
  expect(markdown).toContain("| 1,500 (1) |");
});

test.each([
  ["Acme Ltd\n12 Mill Road\nLeeds LS1 4AB", "Bolt Ltd\n7 Quay Street\nHull HU1 2PG"],
  [
    "Acme Inc.\n12 Oak Avenue\nSuite 400\nDenver, CO 80202",
    "Bolt Inc.\n7 Elm Street\nReno, NV 89501",
  ],
  ["Acme GmbH\nHafenweg 12\n28195 Bremen", "Invoice 4711\nCustomer 88\nDue in May"],
])("an address beside another text is read whole, and first: %j", async (left, right) => {
  const markdown = await markdownOfPage((pen) => pen.text(left, 72, 100).text(right, 320, 100));
  expect(markdown).toBe(`${left}\n\n${right}`);
});

test.each([
  [
    [
      ["Town", "Street"],
      ["Leeds LS1 4AB", "12 Mill Road"],
      ["Hull HU1 2PG", "7 Quay Street"],
      ["York YO1 7HH", "3 Low Lane"],
    ],
  ],
  [
    [
      ["Name", "Acme Ltd"],
      ["Street", "12 Mill Road"],
      ["Town", "Leeds LS1 4AB"],
    ],
  ],
])("a table that holds addresses stays one", async (rows) => {
  expect(await markdownOfPage((pen) => drawTable(pen, rows, { ruled: false }))).toBe(
    pipeTable(rows),
  );
});
