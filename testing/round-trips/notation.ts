import type { Prose } from "../documents/prose.ts";

/** How a document writes its amounts and dates. */
export interface Notation {
  /** From cents. */
  amount(cents: number): string;
  /** An amount with its currency, if the document shows one. */
  money(cents: number): string;
  /** An account's balance, which may say CR or DR in place of a sign. */
  balance(cents: number): string;
  date(day: number): string;
}

/** `#` stands for the number. The first list is all that PDF's standard fonts can print. */
const CURRENCIES = {
  latin: [
    "#",
    "#",
    "$#",
    "$ #",
    "$ #",
    "£ #",
    "£#",
    "# €",
    "€#",
    "¥#",
    "CHF #",
    "# EUR",
    "USD #",
    "R$ #",
    "# kr",
  ],
  other: ["₹#", "₩#", "# zł", "# Kč", "# ₽", "₺#", "₪#", "₦#"],
};
const SEPARATORS = [",.", ",.", ",.", ".,", " ,", "'."];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

export function chooseNotation(prose: Prose, isLatinOnly: boolean): Notation {
  const currency = prose.pick([...CURRENCIES.latin, ...(isLatinOnly ? [] : CURRENCIES.other)]);
  const [thousands = "", point = ""] = prose.pick(SEPARATORS);
  const negative = prose.pick(["-#", "-#", "(#)", "#-", isLatinOnly ? "–#" : "−#"]);
  const sides = prose.pick([undefined, undefined, ["CR", "DR"], ["Cr", "Dr"], ["", "OD"]]);
  const digits = (cents: number): string =>
    (Math.abs(cents) / 100)
      .toFixed(2)
      .replace(".", point)
      .replace(/\B(?=(?:\d{3})+\D)/g, thousands);
  const into = (form: string, text: string): string => form.split("#").join(text);
  const signed = (cents: number, text: string): string => (cents < 0 ? into(negative, text) : text);
  const money = (cents: number): string => signed(cents, into(currency, digits(cents)));
  const dateForm = prose.integer(0, 4);
  return {
    amount: (cents) => signed(cents, digits(cents)),
    money,
    balance: (cents) => (sides ? `${digits(cents)} ${sides[+(cents < 0)]}`.trim() : money(cents)),
    date(day) {
      const date = new Date(Date.UTC(2025, 0, day));
      const iso = date.toISOString().slice(0, 10);
      const [year, month, ofMonth] = iso.split("-");
      const name = MONTHS[date.getUTCMonth()];
      const forms = [`${ofMonth}/${month}/${year}`, `${ofMonth}.${month}.${year}`];
      return [iso, `${ofMonth} ${name}`, `${name} ${ofMonth}, ${year}`, ...forms][dateForm] ?? iso;
    },
  };
}
