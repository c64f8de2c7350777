import { describe, expect, test } from "vitest";
import { pagedDocument } from "../../../../testing/documents/paged-document.ts";
import { checkClaim } from "./check-claim.ts";

/** A file, what is asked, the answers that its last line bears out, and some that it does not. */
function holds(file, question, right, wrong) {
  const document = pagedDocument(file);
  const quotes = [file.split("\n").at(-1)];
  const isVerified = (answer) =>
    checkClaim(document, { question: "What is it?", ...question }, { quotes, answer }).doubts
      .length === 0;
  expect({
    missed: right.filter((each) => !isVerified(each)),
    passed: wrong.filter(isVerified),
  }).toEqual({ missed: [], passed: [] });
}

describe("a text", () => {
  test.each([
    [
      "Payment is due within 45 days of the invoice.",
      ["45 days", "Forty-five days", "Within 45 days", "45", "Payment is due within 45 days."],
      ["30 days", "45 months", "4 days", "thirty days", "45%", "the law of the Netherlands"],
    ],
    [
      "Give ninety (90) days' notice.",
      ["90 days", "ninety (90) days", "90-day notice"],
      ["90 months", "9 days", "3 weeks"],
    ],
    [
      "It renews for terms of twelve (12) months.",
      ["1 year", "one year", "12 months", "Annually"],
      ["12 years", "2 years", "1 month"],
    ],
    ["It is extended by one further year.", ["1 year", "12 months"], ["1 month", "2 years"]],
    ["It continues from year to year.", ["successive 1 year"], ["2 years", "1 day"]],
    ["The cure period is one hundred and eighty days.", ["180 days"], ["100 days", "80 days"]],
    ["The lease runs for two and a half years.", ["30 months", "2.5 years"], ["2 years"]],
    ["Notice of ten (10) business days is needed.", ["10 business days", "10 days"], ["10 weeks"]],
    [
      "The cap is $1.5 million in all.",
      ["$1,500,000", "USD 1.5m", "1.5 million dollars", "US$1.5 million"],
      ["$1.5 billion", "€1.5 million", "$1.5", "$15 million"],
    ],
    [
      "The cap is Two Hundred Fifty Thousand Dollars in all.",
      ["$250,000", "$250k"],
      ["$250", "$200,000"],
    ],
    [
      "Interest is five per cent (5%) a year.",
      ["5%", "5 percent", "5% per annum"],
      ["$5", "5 days", "100%"],
    ],
    ["The fee is paid in three instalments.", ["3 instalments", "three"], ["two instalments", "4"]],
    [
      "12. The Supplier shall give notice in writing.",
      ["In writing (clause 12)"],
      ["12 days", "12"],
    ],
    ["Notice is given under Section 30 of the Act.", ["Section 30"], ["30 days", "Section 31"]],
    [
      "The term ends on 30 June 2025.",
      ["June 30, 2025", "6/30/2025", "June 2025", "2025"],
      ["30 days", "30 July 2025", "May 2025", "2024"],
    ],
    [
      "It is governed by the laws of New York.",
      ["New York", "The State of New York", "New York law", "NEW YORK"],
      ["New Jersey", "York", "Texas law governs the agreement.", "Delaware"],
    ],
    ["It is governed by the laws of West Virginia.", ["West Virginia"], ["Virginia"]],
    ["It is governed by the laws of Arkansas.", ["Arkansas"], ["Kansas"]],
    [
      "It is governed by English law.",
      ["England", "England and Wales", "English law"],
      ["Scotland", "Ireland", "New England"],
    ],
    ["It is governed by the laws of Austria.", ["Austrian law"], ["Australia"]],
    [
      "It is governed by the laws of the Netherlands.",
      ["Dutch law", "The Netherlands"],
      ["German law"],
    ],
    [
      "It was signed by John A. Smith and Mary Doe.",
      ["John Smith", "Smith, John", "Mr. Smith", "Mary Doe"],
      ["John Doe", "Mary Smith", "Jon Smith", "John Smithson"],
    ],
    [
      "The seller is Acme Holdings, Inc. of Ohio.",
      ["Acme Holdings Inc", "ACME HOLDINGS, INC."],
      ["Globex Inc.", "Acme Trading, Inc.", "Globex must deliver the goods."],
    ],
    [
      "The Supplier delivers.\n\nThe Customer shall bear all taxes.",
      [
        "The Customer",
        "Customer",
        "The Customer must pay every tax, and the Supplier pays nothing.",
      ],
      ["The Supplier", "Supplier"],
    ],
    [
      "The licence never ends.",
      ["Perpetual", "Unlimited", "No", "It has no end date.", "Indefinitely"],
      ["5 years"],
    ],
    [
      "Invoice INV-2024-001 went to kim@example.com today.",
      ["INV-2024-001", "kim@example.com"],
      ["INV-2024-002", "INV-2024-00", "tim@example.com"],
    ],
    [
      "It renews for two (2) additional one (1) year terms.",
      ["1 year", "two 1-year terms"],
      ["2 years"],
    ],
    ["Give sixty [60] days notice, and buy 30 units.", ["60 days"], ["60 months", "30 days"]],
    ["The total is €500.", ["EUR"], ["USD"]],
    ["Terms are Net 30.", ["30 days", "Net 30"], ["Net 45"]],
    ["It is governed by the laws of Indiana.", ["Indiana"], ["India"]],
    [
      "Pay to DE89 3704 0044 0532 0130 00 at once.",
      ["DE89370400440532013000"],
      ["DE89 3704 0044 0532 0131 00"],
    ],
    [
      "Le délai est de trois mois en droit suisse.",
      ["3 months", "Switzerland", "Droit suisse"],
      ["un mois", "droit belge"],
    ],
    [
      "Die Kündigungsfrist beträgt sechs Wochen zum Ende eines Quartals.",
      ["6 weeks", "42 days", "6 Wochen", "Sechs Wochen zum Quartalsende"],
      ["6 months", "acht Wochen", "4 Wochen"],
    ],
    ["Es gilt eine dreimonatige Frist.", ["3 months", "drei Monate"], ["3 weeks"]],
    [
      "Die Zahlung ist innerhalb von einhundertzwanzig Kalendertagen fällig.",
      ["120 days", "120 Tage"],
      ["100 Tage", "20 days"],
    ],
    ["Der Vertrag verlängert sich um ein weiteres Jahr.", ["1 year", "12 Monate"], ["1 month"]],
    [
      "Es gilt deutsches Recht.",
      ["Germany", "German law", "Deutsches Recht", "Deutschland"],
      ["Austria", "Schweizer Recht", "Österreich"],
    ],
    [
      "Der Gerichtsstand ist München.",
      ["München", "Der Gerichtsstand ist München."],
      ["Hamburg", "Der Gerichtsstand ist Hamburg."],
    ],
    [
      "Die Miete beträgt 1.250,00 € im Monat.",
      ["€1,250", "1.250,00 €", "EUR 1250"],
      ["€1.25", "$1,250", "€125,000"],
    ],
    [
      "Le préavis est de quatre-vingt-dix (90) jours.",
      ["90 days", "90 jours"],
      ["80 days", "90 mois"],
    ],
    ["Le préavis est de soixante-quinze jours ouvrés.", ["75 days"], ["60 days", "15 days"]],
    [
      "Le contrat est conclu pour un an et soumis au droit français.",
      ["1 year", "12 months", "France", "French law"],
      ["2 ans", "Belgium"],
    ],
    [
      "El plazo de pago es de cuarenta y cinco días.",
      ["45 days", "45 días"],
      ["40 days", "5 days"],
    ],
    ["El contrato se rige por la ley española.", ["Spain", "Spanish law"], ["Mexico"]],
    ["Il preavviso è di centottanta giorni.", ["180 days"], ["100 days", "18 giorni"]],
    ["La durata del contratto è di due anni.", ["2 years", "24 months"], ["2 months"]],
    ["De opzegtermijn is eenentwintig werkdagen.", ["21 days"], ["20 days"]],
    ["O prazo é de cento e vinte dias.", ["120 days", "120 dias"], ["100 days", "20 dias"]],
    ["Uppsägningstiden är 3 månader.", ["3 months"], ["3 days"]],
    ["支払期限は請求日から三十日以内とする。", ["30 days", "30日"], ["60 days", "30 months"]],
  ])("%s", (file, right, wrong) => holds(file, {}, right, wrong));
});

const table = (caption, row) => `${caption}\n\n| | Amount |\n| --- | --- |\n| ${row} |`;

describe("a number", () => {
  test.each([
    ["The fee is $1,250.50 a month.", undefined, [1250.5], [1250, 125050, 1.25, -1250.5]],
    ["The fee is 1,250 a month.", undefined, [1250], [1.25, 250]],
    ["Die Gebühr beträgt 1.250 Euro.", "EUR", [1250], [1.25]],
    ["Le loyer est de 12 500,50 € par an.", "EUR", [12500.5], [12, 500.5]],
    ["Die Gebühr beträgt CHF 1'250.50 im Jahr.", undefined, [1250.5], [1, 250.5]],
    ["The fee is ₹12,50,000 in all.", undefined, [1250000], [12.5]],
    ["Der Umsatz stieg auf 3,2 Mio. Euro.", "EUR", [3200000], [3.2, 32]],
    ["Der Umsatz stieg auf 3,2 Mrd. Euro.", "EUR millions", [3200], [3.2]],
    ["Der Umsatz stieg auf TEUR 450 im Jahr.", "EUR", [450000], [450]],
    ["Le prix est de deux millions cinq cent mille euros.", undefined, [2500000], [2, 500000]],
    ["El precio es de dos mil quinientos euros.", undefined, [2500], [2000, 500]],
    ["El precio es de 15 mil euros.", "EUR", [15000], [15000000]],
    ["Il prezzo è di duemilacinquecento euro.", undefined, [2500], [2000]],
    ["De prijs is tweeduizend vijfhonderd euro.", undefined, [2500], [2000]],
    ["Der Preis ist zweitausendfünfhundert Euro.", undefined, [2500], [2000]],
    ["O preço é de R$ 1.234,56 por mês.", undefined, [1234.56], [1.23456]],
    ["Sales were $1,577 million for the year.", "USD billions", [1.577, 1.58, 1.6], [1577, 1.5, 2]],
    ["Sales were $1,577 million for the year.", undefined, [1577000000], [1577, 1.577, 1600]],
    ["The fee is $5,000 in all.", "USD thousands", [5], [5000]],
    ["The fee is $5,000 in all.", "EUR", [], [5000]],
    ["The rate is 7.5% a year.", undefined, [7.5, 0.075], [75, 7]],
    ["The rate is 7.5% a year.", "%", [7.5], [0.075]],
    ["The rate is 1 1/2% plus 25 basis points.", "%", [1.5, 0.25], [2, 25]],
    ["| 14.2 | Notice is given in writing within ten days. |", undefined, [10], [14.2]],
    ["Die Frist beträgt sechs Wochen.", "days", [42], [6]],
    ["The term is three (3) years.", "months", [36], [3]],
    ["The year ended with a loss of $4.2 million.", "USD millions", [4.2, -4.2], [42]],
    ["The amount is due once a year.", undefined, [], [2, 11]],
    ["7.2 The fee is fixed in the order.", undefined, [], [7.2, 7]],
    ["The fee is set in clause 14 and Schedule 2.", undefined, [], [14, 2]],
    ["The fee is ~~400~~ 550 euros.", undefined, [550], [400]],
    [
      table("(In millions)", "Capital expenditure | (1,577)"),
      "USD millions",
      [1577, -1577],
      [1.577, 1577000],
    ],
    [
      table("(In thousands of dollars)", "Capital expenditure | 1,577,300"),
      "USD millions",
      [1577.3, 1577],
      [1577300, 1.5773],
    ],
    [table("(In thousands of dollars)", "Capital expenditure | 1,577"), "USD", [1577000], [1577]],
    [
      table("(In thousands of dollars)", "Capital expenditure | 1,577"),
      undefined,
      [1577, 1577000],
      [1.577],
    ],
    [
      table("(In millions, except per share data)", "Earnings per share | $5.25"),
      "USD",
      [5.25],
      [525],
    ],
    [table("(In millions)", "Earnings per share | $5.25"), undefined, [5.25], [5250000]],
    [table("(In millions)", "Earnings per share | $5.25"), "USD", [5.25], [5250000]],
    [table("Results", "Net sales | 1,577,300"), "USD millions", [1.5773], [1577300]],
    [table("(In millions)", "Employees | 950"), "people", [950], [95]],
    [table("Angaben in Mio. €", "Umsatz | 1.234,5"), "EUR millions", [1234.5], [1.2345]],
    [
      table("en milliers d'euros", "Chiffre d'affaires | 12 345"),
      "EUR millions",
      [12.345],
      [12345],
    ],
    ["| $'000 | 2019 |\n| --- | --- |\n| Payables | 3,486 |", "USD millions", [3.486], [3486]],
    ["| | Actual |\n| --- | --- |\n| Profit (£m) | 277.3 |", "GBP", [277300000], [277.3]],
    [table("(In thousands)", "Cash from operations | 1,577"), "USD", [1577000], [1577]],
    [table("Results", "Income (loss) on properties | 1,577"), undefined, [1577], [-1577]],
    [table("Balances", "Deferred pay | —"), undefined, [0], [1]],
    [table("Balances", "Europe (1) | 310"), undefined, [310], [1]],
  ])("%j in %s", (file, unit, right, wrong) => holds(file, { type: "number", unit }, right, wrong));

  test("keeps the sign of a result", () => {
    holds(
      table("", "Net income | $(20,597)"),
      { type: "number", question: "What was net income?" },
      [-20597],
      [20597],
    );
  });

  test("is in the unit that the question's own words give", () => {
    const question = "What was capex, in USD millions?";
    holds(table("(In thousands)", "Capex | 2,500"), { type: "number", question }, [2.5], [2500]);
    holds(
      "There are 3 such deals.",
      { type: "number", question: "Count the deals over one million." },
      [3],
      [],
    );
    holds(
      "The term is two years.",
      { type: "number", question: "How many months is the term?" },
      [24],
      [2],
    );
  });
});

describe("a date", () => {
  test.each([
    ["It is dated March 3, 2025.", "2025-03-03"],
    ["It is made the __4th__ day of __March__, 2025.", "2025-03-04"],
    ["It is dated 3 Mar. 2025.", "2025-03-03"],
    ["It is made this 3rd day of March, 2025.", "2025-03-03"],
    ["It is made this twenty-first day of March 2025.", "2025-03-21"],
    ["It is made on the 1<sup>st</sup> of March 2025.", "2025-03-01"],
    ["It is dated December 31,2025 at noon.", "2025-12-31"],
    ["It is dated 03-MAR-25 at noon.", "2025-03-03"],
    ["It is dated 2025-03-04T10:00 at noon.", "2025-03-04"],
    ["It began on 1/31/2025.\n\nIt ends on 3/4/2025.", "2025-03-04"],
    ["It began on 31/1/2025.\n\nIt ends on 3/4/25.", "2025-04-03"],
    ["Statement for 2025\n\n| 4 Mar | Coffee | 3.50 |", "2025-03-04"],
    ["Der Vertrag beginnt am 3. März 2025.", "2025-03-03"],
    ["Der Vertrag beginnt am ersten Jänner 2025.", "2025-01-01"],
    ["Der Vertrag beginnt am 04.03.2025.", "2025-03-04"],
    ["Le contrat est signé le 1er août 2025.", "2025-08-01"],
    ["Le contrat est signé le 04/03/2025.", "2025-03-04"],
    ["Firmado el 4 de marzo de 2025.", "2025-03-04"],
    ["Firmado a cuatro de marzo de dos mil veinticinco.", "2025-03-04"],
    ["Firmato il 1° maggio 2025.", "2025-05-01"],
    ["Getekend op 4 mrt. 2025.", "2025-03-04"],
    ["Assinado em 4 de março de 2025.", "2025-03-04"],
    ["Umowę zawarto 4 września 2025 r.", "2025-09-04"],
    ["契約日は2025年3月4日とする。", "2025-03-04"],
  ])("%j is %s", (file, date) => {
    const [year, month, day] = date.split("-");
    const wrong = [
      `2024-${month}-${day}`,
      `${year}-${month}-17`,
      `${year}-10-${day}`,
      `${year}-${day}-${month}`,
    ];
    holds(
      file,
      { type: "date" },
      [date],
      wrong.filter((each) => each !== date),
    );
  });
});

test("a choice is a judgement, unless it is a value or the quote names another", () => {
  const choose = (...choices) => ({ type: "choice", choices });
  holds("Either party may end it.", choose("Mutual", "One-sided"), ["Mutual", "One-sided"], []);
  holds(
    "It is governed by the laws of Delaware.",
    choose("Delaware", "New York", "Other"),
    ["Delaware"],
    ["New York"],
  );
  holds("Pay within thirty days.", choose("30 days", "60 days"), ["30 days"], ["60 days"]);
});

test("each field of a schema is checked", () => {
  const schema = { type: "object", properties: { kind: { enum: ["Invoice", "Receipt"] } } };
  holds(
    "INVOICE 1042",
    { schema },
    [{ kind: "Invoice", number: "1042", paid: false }],
    [{ number: "1042", total: 980 }, { lines: [{ due: "2024-01-31" }] }],
  );
});

const far = (text) => `${text}\n\n${"0 ".repeat(10_000)}\n\n`;

test.each([
  ["| Fee | 1.250 |", ["1.250"], [1250, 1.25, "1,250"]],
  ["The fee is EUR 1.250 for the year.", ["EUR 1.250"], [1250, 1.25]],
  ["The rate of the notes is 4.125%.", [4.125], [4125]],
  ["Die Gebühr ist 1,250 Euro.", [], [1250, 1.25]],
  ["料金は1,250円とする。", [1250], [1.25]],
  [`${far("| Tax | 19,50 |")}| Fee | 1.250 |`, [1250], [1.25]],
  [`${far("| Tax | 19.50 |")}| Fee | 1.250 |`, [1.25], [1250]],
  ["It is due on 03/04/2024.", ["03/04/2024"], ["2024-03-04", "2024-04-03", "04/03/2024"]],
  [`${far("Signed 31/01/2024")}It is due on 03/04/2024.`, ["2024-04-03"], ["2024-03-04"]],
  ["Dates are MM/DD/YYYY.\n\nIt is due on 03/04/2024.", ["2024-03-04"], ["2024-04-03"]],
  ["Signed 5 January 2024.\n\nIt is due on 03/04/2024.", ["2024-04-03"], ["2024-03-04"]],
  ["For 2024\n\n| 03/17 | Tea |\n| 03/04 | Coffee |", ["2024-03-04"], ["2024-04-03"]],
  ["From 15 Dec 2023 to 14 Jan 2024\n\n| 4 Jan | Coffee |", ["2024-01-04"], ["2023-01-04"]],
  ["For 2023 and 2024\n\n| 4 Jan | Coffee |", [], ["2024-01-04", "2023-01-04"]],
])("a value of two readings is read as its file shows, or not at all: %#", (file, right, wrong) =>
  holds(file, {}, right, wrong),
);

test.each([
  [
    "It is governed by the laws of New York.",
    ["new york", "new york law", "the laws of new york apply to it", "under the applicable law"],
    [
      "delaware",
      "new jersey",
      "york",
      "It is under delaware law.",
      "The law of texas applies.",
      "It is in france.",
    ],
  ],
  [
    "Its owner is Globex.\n\nThe seller is Acme Holdings.",
    ["acme holdings", "The goods come from acme."],
    ["globex", "acme trading", "The goods come from globex."],
  ],
  ["The licence never ends.", ["perpetual", "worldwide", "it has no end date"], []],
  ["Either party may end it.", ["both parties"], ["initech"]],
  ["管轄は東京とする。", ["東京"], ["大阪"]],
])("a name with no capital is held against %j", (file, right, wrong) =>
  holds(file, {}, right, wrong),
);

test("a sentence in lower case that is to give a name has no unknown word", () => {
  const [right, wrong] = ["acme", "initech"].map((name) => `the seller of the goods is ${name}`);
  holds("The seller of the goods is Acme.", { question: "Who is the seller?" }, [right], [wrong]);
});
