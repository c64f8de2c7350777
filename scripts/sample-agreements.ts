import { drawPdf, drawTable, type Pen } from "../testing/documents/pdf.ts";

/** A section's clauses, by its heading. A clause is a paragraph or a table. */
type Page = Record<string, (string | string[][])[]>;

function agreement(title: string, pages: Page[]): () => Promise<Buffer> {
  const headings = pages.flatMap(Object.keys);
  const draw = (page: Page, at: number) => (pen: Pen) => {
    if (at === 0) pen.font("Helvetica-Bold").fontSize(20).text(title).moveDown();
    for (const [heading, clauses] of Object.entries(page)) {
      const number = headings.indexOf(heading) + 1;
      pen.font("Helvetica-Bold").fontSize(14).text(`${number}. ${heading}`).moveDown(0.5);
      pen.font("Helvetica").fontSize(12);
      for (const [index, clause] of clauses.entries()) {
        if (typeof clause === "string") pen.text(`${number}.${index + 1} ${clause}`).moveDown(0.7);
        else drawTable(pen, clause, { top: pen.y, columnWidth: 200, rowHeight: 22 });
      }
      pen.moveDown(0.5);
    }
  };
  return () => drawPdf(pages.map(draw));
}

export const AGREEMENTS = {
  "contracts/lease.pdf": agreement("Office Lease", [
    {
      Premises: [
        "The Landlord lets the second floor of the building to the Tenant, for use as offices.",
        "The Tenant keeps the premises in good repair, and alters them only with the Landlord's written consent.",
      ],
      Term: [
        "This lease starts on 1 March 2025, and runs for five years. It does not renew automatically.",
        "Either party may end this lease on six months' written notice.",
      ],
    },
    {
      Rent: [
        "The Tenant pays €6,200 a month. Each invoice is due within 10 days.",
        "The Tenant also pays these charges:",
        [
          ["Charge", "Euros a month"],
          ["Parking", "360"],
          ["Cleaning", "540"],
          ["Reception", "275"],
        ],
      ],
      Law: ["This lease is governed by the law of Ireland."],
    },
  ]),
  "contracts/licence.pdf": agreement("Software Licence", [
    {
      Grant: [
        "The Licensee may install the software on up to 250 devices.",
        "The Licensee may not sell, rent or lend the software, and makes copies only as backups.",
      ],
      Support: [
        "The Licensor answers each report of a fault within one working day, and supplies every new version at no further cost.",
      ],
    },
    {
      Term: [
        "This licence starts on 15 January 2026, and renews automatically each year.",
        "The Licensee may cancel this licence on 30 days' notice.",
      ],
      Fees: [
        "The fee is €48,000 a year, invoiced in advance.",
        "The Licensee pays each invoice within 45 days of its date.",
        "Work that the Licensee orders is charged as follows:",
        [
          ["Service", "Euros a day"],
          ["Training", "950"],
          ["Migration", "1,200"],
        ],
      ],
    },
  ]),
  "contracts/supply.pdf": agreement("Supply Agreement", [
    {
      Goods: [
        "From 1 July 2025, the Supplier delivers the goods that the Buyer orders, at the prices in its current list.",
        "The Buyer inspects each delivery, and reports any damage within five working days.",
      ],
      Payment: [
        "The Buyer pays for the goods within sixty (60) days of delivery.",
        "The Buyer also pays a fixed storage fee of €2,500 a quarter.",
      ],
    },
    {
      Termination: ["The Supplier may terminate this agreement on 90 days' notice."],
      Law: ["This agreement is governed by the law of the Netherlands."],
    },
  ]),
};
