import { expect, test } from "vitest";
import { drawTable, put } from "../../../../../testing/documents/pdf.ts";
import { markdownOfPage, pipeTable } from "../../../../../testing/read-drawn-pdf.ts";

const COSTS = [
  ["Item", "2031", "2030"],
  ["Rent", "$ 1,200", "$ 1,310"],
  ["Fuel", "950", "870"],
  ["Post", "400", "415"],
  ["Total", "$ 2,550", "$ 2,595"],
];
const ROW_HEIGHT = 14;

const centre = (pen, text, x, y) => put(pen, text, x - pen.widthOfString(text) / 2, y);

/** As accounts are set: the currency sign at a column's left, and the amount at its right. */
function drawStatement(pen, rows, top = 100) {
  for (const [index, [label, ...cells]] of rows.entries()) {
    const y = top + index * ROW_HEIGHT;
    put(pen, label, 74, y);
    for (const [column, cell] of cells.entries()) {
      const [left, amount] = [272 + column * 100, cell.replace("$ ", "")];
      if (amount !== cell) put(pen, "$", left, y);
      put(pen, amount, left + 90 - pen.widthOfString(amount), y);
    }
  }
}

test.each(["narrow cells", "sealed seams"])("stripes with %s part no columns", async (kind) => {
  const markdown = await markdownOfPage((pen) => {
    for (const [index, [, amount]] of [...COSTS.entries()].slice(1)) {
      const [top, colour] = [97 + index * ROW_HEIGHT, index % 2 ? "#cceeff" : "white"];
      const gap = kind === "narrow cells" ? [2, 6] : [8];
      const column = amount.startsWith("$") ? [8, 84, ...gap] : [92, ...gap];
      let x = 72;
      for (const width of [200, ...column, ...column]) {
        pen.rect(x, top, width, ROW_HEIGHT).fill(colour);
        if (kind === "sealed seams")
          pen
            .moveTo(x, top)
            .lineTo(x, top + ROW_HEIGHT)
            .stroke(colour);
        x += width;
      }
    }
    drawStatement(pen.fillColor("black"), COSTS);
  });
  expect(markdown).toBe(pipeTable(COSTS));
});

test("figures after a tall blank stay under their header", async () => {
  const markdown = await markdownOfPage((pen) => {
    drawStatement(pen, COSTS.slice(0, 3));
    drawStatement(pen, COSTS.slice(3), 180);
  });
  expect(markdown).toBe(pipeTable(COSTS));
});

test("a label at the middle of its group names each of its rows", async () => {
  const rows = [
    ["Product", "Region", "2031", "2030"],
    ["", "Home", "7,809", "1,540"],
    ["Pumps", "Abroad", "2,810", "2,260"],
    ["", "World", "10,619", "3,800"],
  ];
  const labelled = rows.map((row, index) => (index === 0 ? row : row.with(0, "Pumps")));
  expect(await markdownOfPage((pen) => drawStatement(pen, rows))).toBe(pipeTable(labelled));
});

test("the amounts between two walls do not share a cell", async () => {
  const rows = [
    ["Rate", "2031", "2030", "2029"],
    ["Loans", "5.25%", "2.87%", "2.50%"],
    ["Bonds", "6.50%", "6.50%", "7.00%"],
    ...["Leases", "Cards", "Notes", "Other"].map((label) => [label, "", "", "1.00%"]),
  ];
  const markdown = await markdownOfPage((pen) => {
    drawStatement(pen, rows);
    for (const top of rows.map((_, index) => 97 + index * ROW_HEIGHT))
      pen.rect(72, top, 398, ROW_HEIGHT).rect(470, top, 100, ROW_HEIGHT).stroke();
  });
  expect(markdown).toBe(pipeTable(rows));
});

test.each([
  ["leave out the header", (row) => row > 0],
  ["leave out the later columns", (_row, column) => column < 2],
])("tags that %s do not part the table", async (_name, isTagged) => {
  const rows = [
    ["Item", "Now", "Before", "Plan"],
    ["Rent", "1,200", "1,310", "1,400"],
    ...["Fuel", "Post", "Food", "Fees"].map((item) => [item, "95", "87", "90"]),
  ];
  const draw = (pen) => {
    const cellsOf = (cells, row) =>
      cells.flatMap((text, column) => {
        const write = () => put(pen, text, 72 + column * 90, 100 + row * ROW_HEIGHT);
        if (isTagged(row, column)) return [pen.struct("TD", write)];
        write();
        return [];
      });
    const tagged = rows.map(cellsOf).filter((cells) => cells.length > 0);
    pen.addStructure(
      pen.struct(
        "Table",
        tagged.map((cells) => pen.struct("TR", cells)),
      ),
    );
  };
  expect(await markdownOfPage(draw, { tagged: true })).toBe(pipeTable(rows));
});

test("rows that share the name of their group stay apart", async () => {
  const markdown = await markdownOfPage((pen) => {
    drawStatement(pen, [["Group", "Model", "Mean", "Best"]]);
    for (const [group, top] of [
      ["One", 120],
      ["Two", 155],
      ["Six", 190],
    ]) {
      pen
        .moveTo(72, top - 4)
        .lineTo(570, top - 4)
        .stroke();
      put(pen, group, 74, top + 7);
      drawStatement(
        pen,
        [
          ["", "Small", "53.4", "56.1"],
          ["", "Large", "74.6", "77.2"],
        ],
        top,
      );
    }
  });
  expect(markdown.match(/Small \| 53.4 \| 56.1 \|\n.*Large \| 74.6 \| 77.2 \|/g)).toHaveLength(3);
});

test.each(["Year ended December 31,", "Fair value within Level 2"])(
  "the header %s stays whole above its columns",
  async (header) => {
    const markdown = await markdownOfPage((pen) => {
      centre(pen, header, 395, 86);
      drawStatement(pen, COSTS);
    });
    expect(markdown).toBe(
      pipeTable([["Item", header, ""], ["", "2031", "2030"], ...COSTS.slice(1)]),
    );
  },
);

test("a header that is wider than its figures keeps its own column", async () => {
  const rows = [
    ["Item", "1 March 2031", "1 March 2030"],
    ...COSTS.slice(2, 4),
    ["Tax", "12", "14"],
  ];
  const markdown = await markdownOfPage((pen) => {
    for (const y of [72, 86]) centre(put(pen, "In euros", 74, y), "As first reported", 372, y);
    for (const [column, header] of rows[0].entries()) put(pen, header, [74, 280, 380][column], 100);
    drawStatement(pen, rows.slice(1), 114);
  });
  expect(markdown).toContain("1 March 2031 | 1 March 2030 |");
});

test("a sentence between two tables parts them", async () => {
  const sentence = "The fees that are expected in later years are as follows:";
  const fees = [
    ["Audit", "1,400"],
    ["Advice", "2,100"],
    ["Filing", "1,050"],
  ];
  const markdown = await markdownOfPage((pen) => {
    drawStatement(
      pen,
      COSTS.map((row) => [...row, row[2].replace("2030", "2029")]),
    );
    put(pen, sentence, 74, 182);
    drawStatement(pen, fees, 208);
  });
  expect(markdown).toContain(`\n\n${sentence}\n\n${pipeTable(fees)}`);
});

test("a numbered title below a table is not its last row", async () => {
  const markdown = await markdownOfPage((pen) => {
    drawStatement(pen, COSTS);
    put(pen, "Part 6", 20, 190);
    put(pen, "Other matters", 100, 190);
  });
  expect(markdown.split("\n\n")[0]).toBe(pipeTable(COSTS));
});

test("rows of many figures stay rows beside a form's fields", async () => {
  const fields = Array.from({ length: 7 }, () => ["Chair", "", "", "", "Ayes"]);
  const votes = [
    ["Present", "217", "12", "30", "259"],
    ["Absent", "40", "3", "5", "48"],
  ];
  const markdown = await markdownOfPage((pen) => {
    drawTable(pen, [...votes, ...fields], { ruled: false, columnWidth: 80 });
  });
  expect(markdown).toContain(pipeTable(votes));
});

test("a highlight behind words parts no cell of a ruled table", async () => {
  const rows = [
    ["Plan", "Covers", "Leaves out"],
    ["Basic", "Parts that fail in the first year of use", "Travel and all work at night"],
    ["Full", "Parts and labour for three years of use", "Damage by water or by frost"],
  ];
  const markdown = await markdownOfPage((pen) => {
    pen.rect(78, 122, 98, 58).fill("#ccffcc").fillColor("black");
    for (const y of [100, 120, 215]) pen.moveTo(72, y).lineTo(402, y).stroke();
    for (const x of [72, 182, 292, 402]) pen.moveTo(x, 100).lineTo(x, 215).stroke();
    for (const [index, cells] of rows.entries())
      for (const [column, text] of cells.entries())
        pen.text(text, 80 + column * 110, [105, 125, 168][index], { width: 98 });
  });
  expect(markdown).toBe(pipeTable(rows));
});
