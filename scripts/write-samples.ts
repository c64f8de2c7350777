// Writes the sample files in examples/. Run it with `npx tsx scripts/write-samples.ts`.
import { writeFile } from "node:fs/promises";
import { drawPdf, drawTable, type Pen } from "../testing/documents/pdf.ts";
import {
  level,
  numbered,
  paragraph,
  property,
  row,
  run,
  style,
  wordPackage,
} from "../testing/documents/word-package.ts";
import { type CellValue, xlsxOf } from "../testing/documents/xlsx.ts";
import { AGREEMENTS } from "./sample-agreements.ts";

function contract(): Buffer {
  const heading = (text: string) => paragraph(text, property("pStyle", "Heading1"));
  const clause = (text: string, depth = 1) => paragraph(text, numbered(1, depth));
  const footnote = `<w:r><w:rPr>${property("vertAlign", "superscript")}</w:rPr><w:footnoteReference w:id="1"/></w:r>`;
  const fees = [
    ["Service", "Response time", "Monthly fee"],
    ["Hosting", "4 hours", "€2,400"],
    ["Support", "1 working day", "€850"],
  ].map((cells) => row(cells));
  const columns = '<w:gridCol w:w="3000"/>'.repeat(3);
  const levels = [level(0, "decimal", "%1."), level(1, "decimal", "%1.%2")];
  const bold = (halfPoints: number) => `<w:rPr><w:b/>${property("sz", halfPoints)}</w:rPr>`;
  const headingProperties = `<w:pPr>${numbered(1)}${property("outlineLvl", 0)}</w:pPr>`;
  return wordPackage({
    body: [
      paragraph("Services Agreement", property("pStyle", "Title")),
      heading("Fees"),
      clause("The Customer pays these fees within 30 days of each invoice."),
      `<w:tbl><w:tblPr><w:tblW w:w="9000" w:type="dxa"/></w:tblPr><w:tblGrid>${columns}</w:tblGrid>${fees.join("")}</w:tbl>`,
      clause(run("Late payments bear interest at 1.5% a month.") + footnote),
      heading("Termination"),
      clause("Either party may end this Agreement:"),
      clause("on 90 days' written notice; or", 2),
      clause("at once, if a breach of clause 1.1 lasts more than 14 days.", 2),
    ].join(""),
    styles:
      style("Title", "Title", bold(40)) +
      style("Heading1", "heading 1", headingProperties + bold(28)),
    numbering: `<w:abstractNum w:abstractNumId="1">${levels.join("")}${level(2, "lowerLetter", "(%3)")}</w:abstractNum><w:num w:numId="1">${property("abstractNumId", 1)}</w:num>`,
    footnotes: `<w:footnote w:id="1">${paragraph("Or the highest rate that the law allows, if lower.")}</w:footnote>`,
  });
}

function sales(): Buffer {
  const euros = (value: number): CellValue => ({ value, format: '"€"#,##0' });
  const percent = (value: number): CellValue => ({ value, format: "0.0%" });
  const date = (value: number): CellValue => ({ value, format: "yyyy-mm-dd" });
  const region = (name: string, before: number, now: number): CellValue[] => [
    name,
    euros(before),
    euros(now),
    percent(now / before - 1),
  ];
  return xlsxOf({
    Revenue: [
      ["Region", "Q2", "Q3", "Growth"],
      region("North", 412_000, 463_500),
      region("South", 298_000, 286_400),
      region("East", 175_500, 210_600),
      region("West", 336_000, 351_100),
      region("Total", 1_221_500, 1_311_600),
    ],
    Renewals: [
      ["Plan", "Next review", "Customers", "Renewal rate"],
      ["Starter", date(46_037), 1240, percent(0.782)],
      ["Team", date(46_068), 386, percent(0.914)],
      ["Enterprise", date(46_096), 42, percent(0.976)],
    ],
  });
}

function report(): Promise<Buffer> {
  const heading = (pen: Pen, text: string, size = 15) =>
    pen
      .font("Helvetica-Bold")
      .fontSize(size)
      .text(text)
      .moveDown(0.5)
      .font("Helvetica")
      .fontSize(11);
  return drawPdf([
    (pen) => {
      heading(pen, "Service Report, Third Quarter", 22);
      heading(pen, "Summary")
        .text(
          "Availability met the target of 99.9% in July and September. It fell short in August, when a failed storage upgrade stopped the service for 94 minutes. No data was lost, and the Customer is owed a credit of 10% of that month's hosting fee.",
        )
        .moveDown();
      heading(pen, "Availability");
      const rows = [
        ["Month", "Availability", "Incidents", "Minutes down"],
        ["July", "99.98%", "1", "9"],
        ["August", "99.76%", "3", "107"],
        ["September", "100.00%", "0", "0"],
      ];
      drawTable(pen, rows, { top: pen.y });
    },
    (pen) => {
      heading(pen, "Next steps")
        .text("These changes follow from the August outage, and are due by the end of the year.")
        .moveDown()
        .text("• Rehearse every storage upgrade on a copy of the live data.")
        .text("• Keep a standby database in a second region.")
        .text("• Alert the engineer on call after two minutes, instead of ten.");
    },
  ]);
}

const SAMPLES = {
  "contract.docx": contract,
  "sales.xlsx": sales,
  "report.pdf": report,
  ...AGREEMENTS,
};

for (const [name, build] of Object.entries(SAMPLES)) {
  await writeFile(new URL(`../examples/${name}`, import.meta.url), await build());
}
