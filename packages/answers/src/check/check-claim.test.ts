import { describe, expect, test } from "vitest";
import { pagedDocument } from "../../../../testing/documents/paged-document.ts";
import { checkClaim } from "./check-claim.ts";

const CONTRACT = pagedDocument(
  `ACME SUPPLY AGREEMENT

# Fees

The fee is $1,000,000, due in 130 days. No party shall be liable for delay. The licence is non-exclusive.

The rent is ~~400~~ 550 a month. The Supplier shall ~~not~~ keep the goods insured. ~~The Customer may audit the books.~~

The Supplier shall not:

(a) sell the goods to others; or

(b) hire the staff of the Customer.

Prices<sup>1</sup> rise with the [index](https://example.com/cpi) of Acme Inc. Europe. Either party may end it with “written” notice, which

1 As of 2022.

Page 1 of 2`,
  `ACME SUPPLY AGREEMENT

must be signed by a director.

# Ending

Either party may end it. Ending takes 30 days.

| Insured | Yes |
| --- | --- |
| Address | 1 High St<br>Leeds |

# Paying

Paying takes 30 days.

Page 2 of 2`,
);

const STATEMENT = pagedDocument(`(In millions)

| | Year ended December 31, | | |
| --- | --- | --- | --- |
| | 2022 | 2021 | 2020 |
| Net sales | $ 34,229 | $ 35,355 | $ 32,184 |
| Operating income (1) | 6,539 | 7,369 | 7,161 |
| Capital expenditure | (1,749) | (1,603) | (1,501) |
| Tax rate | 13% | 13% | 12% |
| Write-offs | — | 40 | 25 |
| Notes due 2025 | 700 | 800 | 900 |

| Region | Budget | Actual | Change |
| --- | --- | --- | --- |
| North | 12.5 | 14.0 | 1.5 |`);

const codesOf = ({ doubts }) => doubts.map(({ code }) => code);
const judge = (document, quotes, shown = undefined, question = "Is it so?") =>
  checkClaim(document, { question, type: "yes_no" }, { quotes, answer: true }, shown);
const figure = (question, quotes, answer, formula = undefined, unit = undefined) =>
  checkClaim(STATEMENT, { question, type: "number", unit }, { quotes, answer, formula });

describe("a quote", () => {
  test.each([
    ['"the fee is $1,000,000…"', "The fee is $1,000,000, due in 130 days."],
    ["The fee is 1000000 due in 130 days", "The fee is $1,000,000, due in 130 days."],
    ["The fee is ... due in 130 days", "The fee is $1,000,000, due in 130 days."],
    ["party shall be liable", "No party shall be liable for delay."],
    ["The rent is 550 a month", "The rent is [struck out: 400] 550 a month."],
    ["The rent is ~~400~~ 550 a month", "The rent is [struck out: 400] 550 a month."],
    [
      "hire the staff of the Customer",
      "The Supplier shall not: … (b) hire the staff of the Customer.",
    ],
    [
      "The Supplier shall not: sell the goods",
      "The Supplier shall not: (a) sell the goods to others; or",
    ],
    ["Prices rise with the index", "Prices¹ rise with the index of Acme Inc. Europe."],
    [
      'end it with "written" notice, which must be signed',
      "Either party may end it with “written” notice, which must be signed by a director.",
    ],
    [
      "must be signed by",
      "Either party may end it with “written” notice, which must be signed by a director.",
    ],
    [
      "which\n\n1 As of 2022.\n\nPage 1 of 2\n\n<!-- page 2 -->\n\nACME SUPPLY AGREEMENT\n\nmust be signed",
      expect.stringContaining("by a director."),
    ],
    ["Address | 1 High St, Leeds", "Address; 1 High St Leeds"],
    ["Insured | Yes", "Insured; Yes"],
    ["Paying takes 30 days in full... ", null],
    [
      "No party shall be liable for delay. [...] sell the goods to others",
      "No party shall be liable for delay. … The Supplier shall not: (a) sell the goods to others; or",
    ],
  ])("%j is shown as %j", (quote, text) => {
    const checked = judge(CONTRACT, [quote]);
    expect(checked.evidence[0].text).toEqual(text);
    expect(codesOf(checked)).toEqual(text ? [] : ["quote_not_found"]);
    // A deciding call is shown the text, and quotes from that.
    if (text) expect(codesOf(judge(CONTRACT, [checked.evidence[0].text]))).toEqual([]);
  });

  test.each([
    ["The fee is $1,000", "quote_not_found"],
    ["The fee is €1,000,000", "quote_not_found"],
    ["The fee is $1,000,000, due in 30 days", "quote_not_found"],
    ["Each party shall be liable", "quote_not_found"],
    ["The licence is exclusive", "quote_not_found"],
    ["The fee is ... 550 a month", "quote_not_found"],
    ["The Supplier shall ... sell the goods", "quote_not_found"],
    ["...", "quote_not_found"],
    ["The Customer may audit the books.", "quote_struck"],
    ["~~The Customer may audit the books.~~", "quote_struck"],
    ["The Supplier shall not keep the goods insured", "quote_struck"],
    ["Yes", "quote_too_short"],
    ["2022", "quote_too_short"],
    ["the Customer", "quote_too_short"],
  ])("%j is %s", (quote, code) => {
    expect(codesOf(judge(CONTRACT, [quote]))).toEqual([code]);
  });

  test("is needed, and every one must be found", () => {
    expect(codesOf(judge(CONTRACT, [" "]))).toEqual(["no_quote"]);
    const { evidence, doubts } = judge(CONTRACT, [
      "It is made up entirely",
      "Paying takes 30 days",
      "Paying takes 30 days",
    ]);
    expect(evidence).toEqual([
      {
        quote: "Paying takes 30 days",
        text: "Paying takes 30 days.",
        location: { page: 2, headings: ["Paying"] },
        spans: [{ section: 1, start: 188, end: 208 }],
      },
      { quote: "It is made up entirely", text: null, location: null },
    ]);
    expect(doubts).toEqual([
      { code: "quote_not_found", message: '"It is made up entirely" is not in the file.' },
    ]);
  });

  test("over a page break has both pages, and the boxes of both", () => {
    const document = pagedDocument("It must be", "signed in ink.");
    for (const section of document.sections)
      section.blocks = [
        {
          kind: "paragraph",
          start: 0,
          end: section.markdown.length,
          tokens: 3,
          boxes: [[0, 0, 500, 100]],
        },
      ];
    expect(judge(document, ["must be signed"]).evidence[0].location).toEqual({
      page: 1,
      end_page: 2,
      boxes: [1, 2].map((page) => ({ page, x: 0, y: 0, width: 0.5, height: 0.1 })),
    });
  });

  test("over a page break gives the sentence's values, and not the page's number", () => {
    const document = pagedDocument("Payment is due within thirty\n\n7", "days of the invoice.");
    const quotes = ["due within thirty 7 days of"];
    const check = (answer) =>
      codesOf(checkClaim(document, { question: "When?" }, { quotes, answer }));
    expect(["30 days", "7 days"].map(check)).toEqual([[], ["value_not_in_quote"]]);
  });

  test("does not run from one file into the next", () => {
    const document = pagedDocument("It must be", "signed in ink.");
    document.sections[1].file = "b.pdf";
    expect(codesOf(judge(document, ["must be signed"]))).toEqual(["quote_not_found"]);
  });

  test("that stands twice is taken from what was shown, and then where it fits the question", () => {
    const placeOf = (...given) => judge(CONTRACT, ...given).evidence[0].location;
    expect(placeOf(["Either party may end it"], { passages: [[1, 0, 99]] }).page).toBe(2);
    expect(placeOf(["takes 30 days"], {}, "How long does paying take?").headings).toEqual([
      "Paying",
    ]);
  });

  test("may put right the accents that OCR misread", () => {
    const document = pagedDocument("Die Kiindigung geht an die HauptstraBe in Koln.");
    const quotes = ["Die Kündigung geht an die Hauptstraße in Köln"];
    expect(codesOf(judge(document, quotes))).toEqual(["quote_not_found"]);
    const scan = { ...document, ocr: [{ page: 1, confidence: 0.9 }] };
    expect(judge(scan, quotes)).toMatchObject({ doubts: [], evidence: [{ ocr: true }] });
    const answer = "Hauptstraße, Köln";
    expect(checkClaim(scan, { question: "Where?" }, { quotes, answer }).doubts).toEqual([]);
  });

  test("that is not in the text may be in a picture that the model saw", () => {
    const document = { ...pagedDocument("<!-- picture -->"), pictures: { a: {} } };
    document.sections[0].blocks = [{ kind: "picture", start: 0, end: 16, tokens: 3, picture: "a" }];
    expect(codesOf(judge(document, ["Total due is 500"]))).toEqual(["in_picture"]);
  });

  test("is not found in what Attache wrote about the file", () => {
    const document = pagedDocument("[Page 1 was not read: no text could be decoded.]");
    expect(codesOf(judge(document, ["no text could be decoded"]))).toEqual(["quote_not_found"]);
  });

  test("with no answer is only located", () => {
    const checked = checkClaim(
      CONTRACT,
      { question: "How long?" },
      { quotes: ["Paying takes 30 days"], answer: null },
    );
    expect(checked).toMatchObject({
      answer: null,
      doubts: [],
      evidence: [{ location: { page: 2 } }],
    });
  });
});

describe("a figure in a table", () => {
  const of = (year) => `Year ended December 31, ${year}`;

  test.each([
    ["Net sales in 2021?", "Net sales 34,229 35,355 32,184", 35355, of(2021), []],
    ["Net sales in 2021?", "Net sales | 35,355", 35355, of(2021), []],
    ["Net sales in FY21?", "Net sales (2021): $35,355", 35355, of(2021), []],
    [
      "The tax rate in 2021?",
      "| | 2022 | 2021 | 2020 |\n| Tax rate | 13% | 13% | 12% |",
      13,
      of(2021),
      [],
    ],
    ["Operating income in 2020?", "Operating income ... 7,161", 7161, of(2020), []],
    ["Operating income in 2020?", "Operating income | 7,161", 7161, of(2020), []],
    ["Capex in 2020?", "Capital expenditure | -1,501", 1501, of(2020), []],
    ["The tax rate in 2021?", "Tax rate | 13%", 13, of(2021), []],
    ["Write-offs in 2022?", "Write-offs | —", 0, of(2022), []],
    ["The notes due 2025?", "Notes due 2025 | 700", 700, of(2022), []],
    ["The budget for North?", "North | 12.5 | 14.0", 12.5, "Budget", []],
    ["By how much did actual sales change?", "North | 1.5", 1.5, "Change", []],
    ["Net sales in 2021?", "Net sales | 34,229 | 35,355", 34229, of(2022), ["other_column"]],
    ["Net sales in 2023?", "Net sales | 34,229", 34229, of(2022), ["other_column"]],
    ["Write-offs in 2021?", "Write-offs | — | 40", 0, of(2022), ["other_column"]],
    ["The budget for North?", "North | 14.0", 14, "Actual", ["other_column"]],
    ["Net sales in 2021?", "Net sales | 7,369", 7369, undefined, ["quote_not_found"]],
    ["Net sales in 2021?", "Net sales | 2021 | 34,229", 34229, undefined, ["quote_not_found"]],
    ["Net sales in 2021?", "Net sales ... 7,369", 7369, undefined, ["quote_not_found"]],
    ["North?", "North 125", 125, undefined, ["quote_not_found"]],
    ["Net sales in 2021?", "35,355", 35355, undefined, ["quote_too_short"]],
  ])("%s %j", (question, quote, answer, column, codes) => {
    const checked = figure(question, [quote], answer);
    expect([checked.evidence[0].column, codesOf(checked)]).toEqual([column, codes]);
  });

  test.each([
    [
      "plain lines",
      "              2022     2021\nSales       1,200    1,100\nCosts         700      650",
    ],
    ["years that run downwards", "| Year | Costs |\n| --- | --- |\n| 2022 | 700 |\n| 2021 | 650 |"],
    [
      "a second header",
      "| | 2020 | 2019 |\n| --- | --- | --- |\n| Sales | 5 | 4 |\n| | 2022 | 2021 |\n| Costs | 700 | 650 |",
    ],
    [
      "dates in digits",
      "| | 31.12.2022 | 31.12.2021 |\n| --- | --- | --- |\n| Costs | 700 | 650 |",
    ],
  ])("has its year in %s", (_name, text) => {
    const check = (answer) => {
      const quotes = text.split("\n").filter((line) => line.includes(answer));
      return codesOf(
        checkClaim(
          pagedDocument(text),
          { question: "Costs in 2021?", type: "number" },
          { quotes, answer },
        ),
      );
    };
    expect([check(650), check(700)]).toEqual([[], ["other_column"]]);
  });
});

describe("a formula", () => {
  const quotes = ["Operating income | 6,539 | 7,369 | 7,161", "Net sales | 34,229"];

  test.each([
    ["6539 / 34229 * 100", 19.1, 19.1036840106, []],
    ["6539 / 34229 * 100", 25, 19.1036840106, []],
    ["$6,539 ÷ $34,229 × 100 = 19.1", null, 19.1036840106, []],
    ["(6539 + 7369 + 7161) / 3", 7023, 7023, []],
    ["avg(6539, 7369)", 6954, 6954, []],
    ["round(6539 / 7369 - 1, 2)", -0.11, -0.11, []],
    ["round((6539 / 7161) ^ (1 / 2) - 1, 3)", -0.044, -0.044, []],
    ["6539 - 7000", -461, -461, ["operand_not_in_quote"]],
    ["6539 + 1", 6540, 6540, ["operand_not_in_quote"]],
    ["(6539 + 7369) / 5", 2781.6, 2781.6, ["operand_not_in_quote"]],
    ["6539 + 100", 6639, 6639, ["operand_not_in_quote"]],
    ["100 * 1000", 1e5, 1e5, ["operand_not_in_quote", "operand_not_in_quote"]],
    ["N/A", 6539, 6539, []],
    ["income divided by sales", 19.1, 19.1, ["value_not_in_quote"]],
    ["process.exit(1)", 19.1, 19.1, ["value_not_in_quote"]],
    ["6539 / 0", 19.1, 19.1, ["value_not_in_quote"]],
  ])("%s, said to be %s, is %s", (formula, claimed, answer, codes) => {
    const checked = figure("What is it?", quotes, claimed, formula);
    expect([checked.answer, codesOf(checked)]).toEqual([answer, codes]);
  });

  test("gets the step that puts it in the question's unit", () => {
    expect(figure("The margin?", quotes, 19.1, "6539 / 34229", "%")).toMatchObject({
      formula: "(6539 / 34229) * 100",
      answer: 19.1036840106,
    });
    expect(figure("The sum?", quotes, 13908, "6539 + 7369", "USD billions")).toMatchObject({
      formula: "(6539 + 7369) / 1000",
      answer: 13.908,
    });
    expect(figure("The sum?", quotes, 13.908, "6.539 + 7.369", "USD billions")).toMatchObject({
      answer: 13.908,
      doubts: [],
    });
  });

  test("may use the year before, but not pass over one that is asked for", () => {
    expect(codesOf(figure("Growth in 2022?", quotes, -830, "6539 - 7369"))).toEqual([]);
    expect(codesOf(figure("The change from 2021 to 2022?", quotes, -622, "6539 - 7161"))).toEqual([
      "other_column",
    ]);
  });

  test("gives a text its number", () => {
    const check = (answer) =>
      checkClaim(
        STATEMENT,
        { question: "The margin?" },
        { quotes, answer, formula: "6539 / 34229 * 100" },
      );
    expect(check("The margin was 19.1%.")).toMatchObject({
      answer: "The margin was 19.1%.",
      doubts: [],
    });
    expect(codesOf(check("The margin was 21%."))).toEqual(["value_not_in_quote"]);
    expect(check("21%").answer).toBe("19.1036840106");
  });
});

describe("suggested", () => {
  test("is the passage that holds the answer and fits the question", () => {
    const checked = checkClaim(
      CONTRACT,
      { question: "How long does paying take?" },
      { quotes: ["The licence is non-exclusive"], answer: "thirty days" },
    );
    expect(codesOf(checked)).toEqual(["value_not_in_quote"]);
    expect(checked.suggested).toMatchObject({
      text: "Paying takes 30 days.",
      location: { page: 2 },
    });
    expect(figure("Net sales in 2021?", [], 35355).suggested).toMatchObject({
      text: "Net sales; $ 34,229; $ 35,355; $ 32,184",
      column: "Year ended December 31, 2021",
    });
  });

  test("is what the file says in place of a changed quote", () => {
    expect(judge(CONTRACT, ["Each party shall be liable for delay"]).suggested.text).toBe(
      "No party shall be liable for delay.",
    );
  });

  test("is absent where the quote is about the question, and the value only stands elsewhere", () => {
    const claim = { quotes: ["The fee is $1,000,000, due in 130 days"], answer: "30 days" };
    expect(
      checkClaim(CONTRACT, { question: "When is the fee due?" }, claim).suggested,
    ).toBeUndefined();
    const inDays = { question: "In how many days is the fee due?", type: "number", unit: "days" };
    expect(checkClaim(CONTRACT, inDays, { ...claim, answer: 30 }).suggested).toBeUndefined();
  });

  test("is absent where the file does not hold the answer", () => {
    expect(figure("Net sales in 2021?", [], 99).suggested).toBeUndefined();
    expect(
      checkClaim(CONTRACT, { question: "The rent?" }, { quotes: [], answer: "400" }).suggested,
    ).toBeUndefined();
  });
});

describe("a figure's row", () => {
  const rows = "Net sales | 34,229 | 35,355 | 32,184\nOperating income | 6,539 | 7,369 | 7,161";
  test.each([
    ["What were net sales in 2022?", rows, 34229, []],
    ["What were net sales in 2022?", rows, 6539, ["other_row"]],
    ["What were net sales in 2022?", "Operating income | 6,539", 6539, ["other_row"]],
    ["What was revenue in 2022?", rows, 34229, []],
  ])("%s %j %d", (question, quote, answer, codes) => {
    expect(codesOf(figure(question, [quote], answer))).toEqual(codes);
  });

  const shares = `| | 2022 |\n| --- | --- |\n| Net income | 900 |\n| Net income of subsidiaries | 70 |
| Net income per share: | |\n| Basic | 4.50 |`;
  const bill = "Subtotal 100.00\nTotal 119.00\nInvoice date: 3 March 2025\nDue date: 2 April 2025";
  test.each([
    [shares, "What was net income?", 900, 70],
    [shares, "What was net income per share?", 4.5, 900],
    [`${bill}\nLate fee 5.00`, "What is the total fee?", 119, 100],
    [bill, "What is the total?", 119, 100],
    [bill, "What is the due date?", "2025-04-02", "2025-03-03"],
    [bill, "Give the amounts.", { subtotal: 100, total: 119 }, { subtotal: 100, total: 100 }],
  ])("of %j, for %j", (text, question, right, wrong) => {
    const codes = [right, wrong].map((answer) =>
      codesOf(checkClaim(pagedDocument(text), { question }, { quotes: [text], answer })),
    );
    expect(codes).toEqual([[], ["other_row"]]);
  });
});

test("a figure that is given as it is printed has its table's scale", () => {
  const scaleOf = (answer, unit = undefined) =>
    figure("Net sales in 2022?", ["Net sales | 34,229"], answer, undefined, unit).evidence[0].scale;
  expect([scaleOf(34229), scaleOf(34229e6), scaleOf(34229, "USD millions")]).toEqual([
    1e6,
    undefined,
    undefined,
  ]);
});

test("a formula over figures with scales gives the full amount", () => {
  const quote = "Sales rose from $1.2 billion to $1.5 billion.";
  const claim = { quotes: [quote], formula: "1.5 - 1.2", answer: 0.3 };
  const checked = checkClaim(
    pagedDocument(quote),
    { question: "The rise?", type: "number" },
    claim,
  );
  expect(checked).toMatchObject({ answer: 300_000_000, doubts: [] });
});

test.each([
  ["| Fee | 1.250 |", { answer: 1250 }, '"1.250" may be 1250 or 1.25'],
  ["| Fee | 1.250 | 2 |", { answer: 2500, formula: "1250 * 2" }, '"1.250" may be 1250 or 1.25'],
  [
    "It is due on 03/04/2024.",
    { answer: "2024-04-03" },
    '"03/04/2024" may be 2024-04-03 or 2024-03-04',
  ],
])("the doubt about %j gives both readings", (text, claim, readings) => {
  const { doubts } = checkClaim(
    pagedDocument(text),
    { question: "What?" },
    { quotes: [text], ...claim },
  );
  const message = `${readings}, and the file does not show which.`;
  expect(doubts).toEqual([{ code: "ambiguous_value", message }]);
});
