import type { Prose } from "../documents/prose.ts";
import {
  type KnownBlock,
  type KnownCell,
  type KnownColumn,
  type KnownRow,
  MARKS,
} from "./known-document.ts";
import type { Notation } from "./notation.ts";

type Writer = (prose: Prose, notation: Notation) => KnownBlock[];

const LABEL: KnownColumn = { align: "left" };
const PROSE: KnownColumn = { align: "left", holdsProse: true };
const FIGURE: KnownColumn = { align: "right" };

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

function row(cells: (string | KnownCell | null)[], role?: KnownRow["role"]): KnownRow {
  return { cells: cells.map((cell) => (typeof cell === "string" ? { text: cell } : cell)), role };
}

const cents = (prose: Prose): number => prose.integer(50, 10 ** prose.integer(3, 7));

/** Mostly short. A long one may go on in lower case, with a name or with a reference. */
function description(prose: Prose): string {
  const measure =
    prose.random() < 0.15 ? `${prose.integer(2, 40)} ${prose.pick(["mm", "kg", "V"])} ` : "";
  const start = measure ? measure + prose.words(2) : prose.title();
  if (prose.random() < 0.7) return start;
  return prose.pick([
    `${start} for the ${prose.words(prose.integer(2, 9))}`,
    `${start}, ${prose.title()}, Ref ${prose.integer(1000, 99_999)}`,
    prose.sentence(),
  ]);
}

function addresses(prose: Prose): KnownBlock {
  const [number, code] = [() => prose.integer(1, 200), () => prose.integer(10_000, 99_999)];
  const place = prose.pick([
    () => `${number()} Mill Road\nLeeds LS${prose.integer(1, 9)} 4AB`,
    () => `${number()} Oak Avenue\nSuite ${number()}\nDenver, CO ${code()}`,
    () => `Hafenweg ${number()}\n${code()} Bremen\nGermany`,
  ]);
  const titles = prose.pick([
    ["", ""],
    ["Bill to\n", "Ship to\n"],
  ]);
  return {
    kind: "table",
    isPlain: true,
    columns: [PROSE, PROSE],
    rows: [row(titles.map((title) => `${title}${prose.title()} Ltd\n${place()}`))],
  };
}

const bankStatement: Writer = (prose, { amount, balance, date }) => {
  const isSplit = prose.random() < 0.7;
  const repeatsDate = prose.random() < 0.7;
  const names = prose.pick([
    ["Debit", "Credit"],
    ["Paid out", "Paid in"],
  ]);
  let [day, held] = [prose.integer(1, 300), cents(prose)];
  const blanks = isSplit ? ["", ""] : [""];
  const opening = row([date(day), "Opening balance", ...blanks, balance(held)]);
  const hasReferences = prose.random() < 0.35;
  const details = (): string =>
    hasReferences && prose.random() < 0.6
      ? `${prose.title()}\nRef ${prose.integer(1000, 99_999)} ${prose.word()}`
      : description(prose);
  const entries = times(prose.pick([5, 9, 14, 22, 60]), () => {
    const [step, change] = [prose.integer(0, 2), cents(prose) * prose.pick([-1, -1, 1])];
    day += step;
    held += change;
    const sides = change < 0 ? [amount(-change), ""] : ["", amount(change)];
    const when = step > 0 || repeatsDate ? date(day) : "";
    return row([when, details(), ...(isSplit ? sides : [amount(change)]), balance(held)]);
  });
  const header = row(["Date", "Details", ...(isSplit ? names : ["Amount"]), "Balance"], "header");
  const columns = [LABEL, PROSE, ...blanks.map(() => FIGURE), FIGURE];
  return [
    { kind: "heading", text: "Statement of account" },
    { kind: "paragraph", text: prose.paragraph(2) },
    { kind: "table", columns, rows: [header, opening, ...entries] },
  ];
};

const incomeStatement: Writer = (prose, { amount, money }) => {
  const years = times(prose.integer(2, 3), (back) => String(2025 - back));
  const figure = () =>
    prose.random() < 0.08 ? "—" : amount(cents(prose) * prose.pick([1, 1, -1]));
  const period = { text: "Year ended 31 March", columnSpan: years.length };
  const hasPeriod = prose.random() < 0.5;
  const sections = times(prose.integer(1, 4), () => [
    row([prose.title(), ...years.map(() => "")], "opensGroup"),
    ...times(prose.integer(2, 6), () => row([description(prose), ...years.map(figure)])),
    row([`Total ${prose.word()}`, ...years.map(() => money(cents(prose)))], "total"),
  ]);
  const stub = { text: prose.pick(["", "Item"]), rowSpan: hasPeriod ? 2 : 1 };
  const header = hasPeriod
    ? [
        [stub, period, ...years.slice(1).map(() => null)],
        [null, ...years],
      ]
    : [[stub, ...years]];
  const rows = [...header.map((cells) => row(cells, "header")), ...sections.flat()];
  return [
    { kind: "heading", text: "Statement of income" },
    { kind: "table", columns: [PROSE, ...years.map(() => FIGURE)], rows },
    { kind: "paragraph", text: prose.paragraph(2) },
  ];
};

const invoice: Writer = (prose, { money }) => {
  const countsFirst = prose.random() < 0.4;
  const ordered = <T>([code, text, count, ...rest]: T[]): T[] =>
    (countsFirst ? [code, count, text, ...rest] : [code, text, count, ...rest]) as T[];
  const isNumbered = prose.random() < 0.5;
  let sum = 0;
  const lines = times(prose.integer(3, 14), (index) => {
    const [count, price] = [
      prose.integer(1, 40),
      prose.integer(50, 90_000) * (prose.random() < 0.1 ? -1 : 1),
    ];
    sum += count * price;
    const code = isNumbered
      ? `${index + 1}`
      : `${prose.pick(["A", "KX", "TR"])}-${prose.integer(100, 999)}`;
    const tax = prose.pick(["20%", "7%", "0%"]);
    return row(
      ordered([code, description(prose), `${count}`, money(price), tax, money(count * price)]),
    );
  });
  const header = row(
    ordered(["No.", "Description", "Qty", "Unit price", "VAT", "Amount"]),
    "header",
  );
  const totals = ["Subtotal", "Total due"].map((label, index) =>
    row(
      [
        { text: label, columnSpan: 5 },
        null,
        null,
        null,
        null,
        money(Math.round(sum * (1 + index / 5))),
      ],
      "total",
    ),
  );
  const count: KnownColumn = { align: prose.pick(["right", "right", "center"]) };
  const columns = ordered([LABEL, PROSE, count, FIGURE, FIGURE, FIGURE]);
  return [
    { kind: "heading", text: `Invoice ${prose.integer(1000, 9999)}` },
    addresses(prose),
    ...times(
      prose.integer(0, 1),
      (): KnownBlock => ({ kind: "paragraph", text: prose.paragraph(1) }),
    ),
    { kind: "table", columns, rows: [header, ...lines, ...totals] },
    { kind: "paragraph", text: prose.paragraph(2) },
  ];
};

const priceList: Writer = (prose, { money }) => {
  const plans = ["Basic", "Standard", "Premium"].slice(0, prose.integer(1, 3));
  const groups = times(prose.integer(2, 5), () => {
    const rowSpan = prose.integer(2, 5);
    const label = { text: prose.title().split(" ", 2).join(" "), rowSpan };
    return times(rowSpan, (index) => {
      const size = prose.pick([`up to ${prose.integer(1, 50)} kg`, prose.title()]);
      const cells = [
        index === 0 ? label : null,
        size,
        ...plans.map(() => money(prose.integer(50, 200_000))),
      ];
      return row(cells, index === 0 ? "opensGroup" : undefined);
    });
  });
  const price: KnownColumn = { align: prose.pick(["right", "right", "center", "left"]) };
  const rows = [row(["Group", "Service", ...plans], "header"), ...groups.flat()];
  return [
    { kind: "heading", text: "Price list" },
    { kind: "table", columns: [LABEL, PROSE, ...plans.map(() => price)], rows },
  ];
};

const planComparison: Writer = (prose, { money }) => {
  const plans = ["Basic", "Plus", "Premium", "Business"].slice(0, prose.integer(2, 4));
  const lacking = prose.pick(["", MARKS.cross, "–"]);
  const features = times(prose.integer(4, 10), () => {
    const first = prose.integer(0, plans.length - 1);
    return row([prose.title(), ...plans.map((_, plan) => (plan < first ? lacking : MARKS.tick))]);
  });
  const prices = row(
    ["Monthly price", ...plans.map(() => money(prose.integer(500, 20_000)))],
    "total",
  );
  const columns = [PROSE, ...plans.map((): KnownColumn => ({ align: "center" }))];
  return [
    { kind: "heading", text: "What each plan covers" },
    { kind: "table", columns, rows: [row(["Cover", ...plans], "header"), ...features, prices] },
    { kind: "paragraph", text: prose.paragraph(2) },
  ];
};

const contract: Writer = (prose, { date, money }) => {
  const clause = (index: number): KnownBlock[] => [
    { kind: "heading", text: `${index + 1}. ${prose.title()}` },
    {
      kind: "paragraph",
      text: `${prose.paragraph()} The limit is ${prose.integer(10, 900)} days.`,
    },
  ];
  const terms = times(prose.integer(3, 6), () =>
    row([prose.title(), prose.paragraph(prose.integer(1, 2))]),
  );
  const stages = times(prose.integer(3, 6), (index) =>
    row([description(prose), date(30 * index + prose.integer(1, 28)), money(cents(prose))]),
  );
  return [
    ...times(2, clause).flat(),
    {
      kind: "table",
      columns: [LABEL, PROSE],
      rows: [row(["Term", "Meaning"], "header"), ...terms],
    },
    ...clause(2),
    {
      kind: "table",
      columns: [PROSE, LABEL, FIGURE],
      rows: [row(["Stage", "Due", "Fee"], "header"), ...stages],
    },
    ...clause(3),
  ];
};

/** The content of each kind of document. */
export const WRITERS: Record<string, Writer> = {
  "bank statement": bankStatement,
  "income statement": incomeStatement,
  invoice,
  "price list": priceList,
  "plan comparison": planComparison,
  contract,
};
