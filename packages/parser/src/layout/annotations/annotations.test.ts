import { expect, test } from "vitest";
import { markdownOfPage } from "../../../../../testing/read-drawn-pdf.ts";

test("a link's target follows the words that it covers", async () => {
  const markdown = await markdownOfPage((pen) =>
    pen
      .text("Read ", { continued: true })
      .text("the terms", { link: "https://example.com/terms", continued: true })
      .text(" first.", { link: null }),
  );
  expect(markdown).toBe("Read [the terms](https://example.com/terms) first.");
});

test("a printed address is not repeated, and a link on no text is kept", async () => {
  const markdown = await markdownOfPage((pen) => {
    pen.text("example.com/terms", { link: "https://example.com/terms" });
    pen.link(72, 300, 100, 100, "https://example.com/logo");
  });
  expect(markdown).toBe("example.com/terms\n\n[Link](https://example.com/logo)");
});

test("a comment has its author and the words that it marks", async () => {
  const markdown = await markdownOfPage((pen) => {
    pen.text("Payment is due in sixty days.", 72, 100);
    const left = 72 + pen.widthOfString("Payment is due in ");
    const width = pen.widthOfString("sixty days.");
    const [top, bottom] = [pen.page.height - 98, pen.page.height - 111];
    pen.annotate(left, 98, width, 13, {
      Subtype: "Highlight",
      QuadPoints: [left, top, left + width, top, left, bottom, left + width, bottom],
      // PDFKit writes a bare string as a name.
      Contents: Object("Too long"),
      T: Object("Legal"),
    });
  });
  expect(markdown).toBe(
    'Payment is due in sixty days.\n\nComment by Legal on "sixty days.": Too long',
  );
});

test("a form's values stand beside their labels", async () => {
  const markdown = await markdownOfPage((pen) => {
    pen.initForm();
    pen.text("Company:", 72, 100).formText("company", 140, 96, 200, 16, { value: "Harbour Works" });
    pen.text("Town:", 72, 130).formText("town", 140, 126, 200, 16, { value: "Leeds" });
    pen.text("Fax:", 72, 160).formText("fax", 140, 156, 200, 16);
  });
  expect(markdown).toBe("Company: Harbour Works\n\nTown: Leeds\n\nFax:");
});
