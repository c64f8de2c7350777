import type { ModelCall, ModelClaim } from "./model-call.ts";

const claim = (answer: unknown, quote: string, formula?: string): ModelClaim => ({
  quotes: [quote],
  answer,
  ...(formula && { formula }),
});

const charges = (amounts: Record<string, number>): ModelClaim => ({
  items: Object.entries(amounts).map(([item, amount]) =>
    claim({ item, amount }, `${item} | ${amount.toLocaleString("en")}`),
  ),
});

/** By file, and by a word of the question. The licence's payment period is wrong on purpose. */
const CLAIMS: Record<string, Record<string, ModelClaim>> = {
  "lease.pdf": {
    law: claim("Ireland", "This lease is governed by the law of Ireland."),
    start: claim("2025-03-01", "This lease starts on 1 March 2025"),
    invoice: claim(10, "Each invoice is due within 10 days."),
    fee: claim(74_400, "The Tenant pays €6,200 a month.", "6200 * 12"),
    renew: claim(false, "It does not renew automatically."),
    charges: charges({ Parking: 360, Cleaning: 540, Reception: 275 }),
  },
  "licence.pdf": {
    start: claim("2026-01-15", "This licence starts on 15 January 2026"),
    invoice: claim(30, "The Licensee pays each invoice within 45 days of its date."),
    fee: claim(48_000, "The fee is €48,000 a year"),
    renew: claim(true, "renews automatically each year"),
    charges: charges({ Training: 950, Migration: 1200 }),
  },
  "supply.pdf": {
    law: claim("The Netherlands", "This agreement is governed by the law of the Netherlands."),
    start: claim("2025-07-01", "From 1 July 2025, the Supplier delivers the goods"),
    invoice: claim(60, "The Buyer pays for the goods within sixty (60) days of delivery."),
    fee: claim(10_000, "a fixed storage fee of €2,500 a quarter", "2500 * 4"),
  },
};

/** Scripted answers to the questions in examples/contracts. To any other it has none. */
export function answerContracts(question: string, { file }: ModelCall): ModelClaim {
  const [, known] =
    Object.entries(CLAIMS[file] ?? {}).find(([word]) => question.includes(word)) ?? [];
  return known ?? { quotes: [], answer: null };
}
