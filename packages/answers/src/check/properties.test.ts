import fc from "fast-check";
import { expect, test } from "vitest";
import { pagedDocument } from "../../../../testing/documents/paged-document.ts";
import { checkClaim } from "./check-claim.ts";

const SETTINGS = { seed: 22, numRuns: 300 };

const word = fc.oneof(
  fc.constantFrom(
    ..."the Supplier shall not pay Gebühr für été días 契約 fee (a) “net” it's – § co-op etc.".split(
      " ",
    ),
  ),
  fc.constantFrom("$1,250.00", "30", "(1,577)", "7.5%", "1.250,00", "-4", "2024-03-01", "12.3"),
);
const words = fc.array(word, { minLength: 1, maxLength: 9 }).map((each) => each.join(" "));
const block = fc.oneof(
  words.map((text) => `${text}.`),
  words.map((text) => `## ${text}`),
  fc
    .array(fc.tuple(words, word, word), { minLength: 1, maxLength: 3 })
    .map((rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n")),
);
const pages = fc.array(
  fc.array(block, { minLength: 1, maxLength: 4 }).map((blocks) => blocks.join("\n\n")),
  { minLength: 1, maxLength: 3 },
);
/** A file, and a run of its words that may cross cells, paragraphs and pages. */
const quoted = fc
  .tuple(pages, fc.nat(), fc.integer({ min: 3, max: 25 }))
  .map(([texts, at, count]) => {
    const all = texts.join("\n\n").split(/(?<=\s)(?=\S)/);
    return {
      document: pagedDocument(...texts),
      quote: all
        .slice(at % all.length)
        .slice(0, count)
        .join(""),
    };
  });
const evidenceFor = (document, quote) =>
  checkClaim(document, { question: "Is it?", type: "yes_no" }, { quotes: [quote], answer: true })
    .evidence[0];

test("a span of the file is always found, whatever its case and spacing, and so is its evidence", () => {
  const property = fc.property(quoted, ({ document, quote }) => {
    fc.pre(/[\p{L}\d]/u.test(quote));
    for (const spelling of [quote, quote.toUpperCase().replace(/[\s|]+/g, " ")]) {
      const { text } = evidenceFor(document, spelling);
      expect(text).not.toMatch(/\||^#/);
      expect(evidenceFor(document, text).location).not.toBeNull();
    }
  });
  fc.assert(property, SETTINGS);
});

test("a quote with a changed digit is never found", () => {
  const property = fc.property(
    quoted,
    fc.nat(),
    fc.constantFrom("6", "8", "9"),
    ({ document, quote }, pick, digit) => {
      const digits = [...quote.matchAll(/\d/g)];
      fc.pre(digits.length > 0);
      const { index } = digits[pick % digits.length];
      expect(
        evidenceFor(document, quote.slice(0, index) + digit + quote.slice(index + 1)).location,
      ).toBeNull();
    },
  );
  fc.assert(property, SETTINGS);
});

const SENTENCES = {
  "en-US": "The amount of the fee is #.",
  "de-DE": "Die Höhe der Gebühr ist #.",
  "de-CH": "Die Höhe der Gebühr ist #.",
  "fr-FR": "Le montant des frais est de #.",
  "es-ES": "El importe de los gastos es de #.",
  "it-IT": "Il costo della licenza è di #.",
  "nl-NL": "Het bedrag van de vergoeding is #.",
  "pt-BR": "O valor da licença é de #.",
};
const locale = fc.constantFrom(...Object.keys(SENTENCES));

function isVerified(locale, spelling, type, answer) {
  const sentence = SENTENCES[locale].replace("#", () => spelling);
  return (
    checkClaim(pagedDocument(sentence), { question: "What?", type }, { quotes: [sentence], answer })
      .doubts.length === 0
  );
}

test("an amount is read as each language writes it, and bears out no other", () => {
  const property = fc.property(
    locale,
    fc.integer({ min: 1, max: 2e9 }),
    fc.constantFrom(1, 100),
    (locale, count, parts) => {
      const format = {
        style: "currency",
        currency: "EUR",
        minimumFractionDigits: parts === 1 ? 0 : 2,
      };
      const spelling = (count / parts).toLocaleString(locale, format);
      const verdicts = [count, count + 1, count * 10, count / 1000].map((each) =>
        isVerified(locale, spelling, "number", each / parts),
      );
      expect(verdicts).toEqual([true, false, false, false]);
    },
  );
  fc.assert(property, SETTINGS);
});

test("a date is read as each language writes it, and bears out no other", () => {
  const property = fc.property(
    locale,
    fc.nat(20_000),
    fc.constantFrom("long", "medium", "short"),
    (locale, day, dateStyle) => {
      const dateOf = (later) => new Date((day + later) * 86_400_000);
      const spelling = dateOf(0).toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
      const verdicts = [0, 1, 366].map((later) =>
        isVerified(locale, spelling, "date", dateOf(later).toISOString().slice(0, 10)),
      );
      // English alone does not tell 1/2/70 from 2/1/70.
      const [, first, second] = /^(\d\d?)\/(\d\d?)\//.exec(spelling)?.map(Number) ?? [];
      const isAmbiguous =
        locale.startsWith("en") && first !== second && Math.max(first, second) <= 12;
      expect(verdicts).toEqual([!isAmbiguous, false, false]);
    },
  );
  fc.assert(property, SETTINGS);
});

test("no text, quote, answer or formula makes the checker throw", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc
      .array(fc.oneof(word, fc.constantFrom("|", "\n", "~~", "...", "<!--", "(", "/")))
      .map((each) => each.join("")),
  );
  const property = fc.property(
    fc.array(text, { maxLength: 2 }),
    text,
    fc.oneof(text, fc.jsonValue()),
    text,
    (texts, quote, answer, formula) => {
      checkClaim(
        pagedDocument(...texts),
        { question: quote },
        { quotes: [quote, ...texts], answer, formula },
      );
    },
  );
  fc.assert(property, SETTINGS);
});
