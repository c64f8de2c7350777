import type { Doubt, Evidence, Question } from "@attache/protocol";
import type { Checked, Claim } from "./claim.ts";
import { evidenceOf } from "./quotes/evidence-of.ts";
import type { Match } from "./quotes/find-quote.ts";
import { isStruck, isTooShort } from "./quotes/worth.ts";
import { type FileText, once, overlaps, type Range, rangesWithin } from "./text/file-text.ts";
import { fold } from "./text/fold-text.ts";
import { notesIn, plainText } from "./text/markup.ts";
import { passageOf } from "./text/passage.ts";
import { typedValue } from "./typed-value.ts";
import { holdAnswer } from "./values/hold-answer.ts";
import { holdFormula } from "./values/hold-formula.ts";
import type { Source } from "./values/quoted-values.ts";
import { Support } from "./values/support.ts";
import { isRounded } from "./values/value.ts";

const LONGEST_EXCERPT = 60;

/** A quote, and its place if it has one. */
export interface Placed {
  quote: string;
  match?: Match;
}

function excerptOf(quote: string): string {
  const text = plainText(quote);
  return `"${text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT).trimEnd()}…` : text}"`;
}

const attachedIn = once(({ document, starts }: FileText): Range[] =>
  document.sections.flatMap(({ blocks = [] }, at) => {
    const offset = starts[at] as number;
    return blocks.flatMap(({ picture, start, end }): Range[] =>
      picture ? [[offset + start, offset + end]] : [],
    );
  }),
);

function doubtMissing(file: FileText, quote: string, shown: Range[]): Doubt {
  const attached = file.document.pictures ? attachedIn(file) : [];
  const marks = notesIn(file)
    .map((range) => file.text.slice(...range))
    .filter((note) => note.startsWith("<!-- picture:"));
  const isDescribed = fold(quote) !== "" && marks.some((mark) => fold(mark).includes(fold(quote)));
  return isDescribed || attached.some((range) => rangesWithin(shown, range).length > 0)
    ? {
        code: "in_picture",
        message: `${excerptOf(quote)} is not in the file's text. It may be in a picture, which cannot be checked.`,
      }
    : { code: "quote_not_found", message: `${excerptOf(quote)} is not in the file.` };
}

/** Holds an answer against some quotes. With a formula, its result takes the answer's place. */
export function hold(
  support: Support,
  question: Question,
  claim: Claim,
): Pick<Checked, "answer" | "formula"> {
  const { answer, formula } = claim;
  const { type = "text" } = question;
  const claimed = typedValue({ type: "number", unit: question.unit }, answer) as number | undefined;
  const mayCompute = formula && type !== "date" && type !== "yes_no" && type !== "choice";
  const computed = mayCompute ? holdFormula(support, question, formula, claimed) : undefined;
  if (!computed) {
    holdAnswer(support, question, answer);
    return { answer };
  }
  const { result } = computed;
  const isText = type === "text" && (question.schema?.type ?? "string") === "string";
  const isNumber =
    type === "number" ||
    typeof answer === "number" ||
    (answer === null && /^(?:number|integer)$/.test(String(question.schema?.type)));
  if (isNumber) return { answer: result, formula: computed.formula };
  // A text keeps its words, unless it is only a number, and a wrong one.
  const isReplaced =
    answer === null ||
    (claimed !== undefined &&
      !/\p{L}/u.test(String(answer)) &&
      !isRounded(claimed, result) &&
      !isRounded(claimed, result * 100));
  if (isText && isReplaced) return { answer: String(result), formula: computed.formula };
  support.result = result;
  holdAnswer(support, question, answer);
  return { answer, formula: computed.formula };
}

/** The evidence for a claim whose quotes have been looked for, and what is doubtful about it. */
export function weighClaim(
  file: FileText,
  question: Question,
  claim: Claim,
  placed: Placed[],
  shown: Range[],
): Checked {
  const found = placed.flatMap(({ quote, match }): Source[] =>
    match ? [{ file, quote, ranges: match, passage: passageOf(file, match) }] : [],
  );
  const missing = placed.filter(({ match }) => !match).map(({ quote }) => quote);
  const doubts = missing.map((quote) => doubtMissing(file, quote, shown));
  const { type } = question;
  const use =
    type === "list" || type === "records"
      ? "item"
      : type === "yes_no" || type === "choice"
        ? "judgement"
        : "value";
  const struck = found.filter(isStruck);
  const telling = found.filter((source) => !isTooShort(source, use));
  // A figure may be quoted apart from its label.
  const isBeside = ({ passage }: Source) =>
    found.some(
      (other) =>
        other.passage !== passage &&
        other.passage.some((range) => passage.some((own) => overlaps(own, range))) &&
        (telling.includes(other) || use !== "judgement"),
    );
  const sources = found.filter((source) => telling.includes(source) || isBeside(source));
  const support = new Support(file, sources);
  const held = hold(support, question, claim);
  const isBorne = support.checked > 0 && support.doubts.length === 0;
  const short = found.filter((source) => !sources.includes(source) && !struck.includes(source));
  const isJudged =
    support.checked === 0 &&
    use === "value" &&
    sources.every((source) => isTooShort(source, "judgement"));

  if (held.answer !== null) {
    if (placed.length === 0) doubts.push({ code: "no_quote", message: "No quote was given." });
    // Struck words do no harm where the live ones beside them give every value.
    for (const source of isBorne ? struck.filter((each) => !sources.includes(each)) : struck)
      doubts.push({
        code: "quote_struck",
        message: `${excerptOf(source.quote)} rests on text that is struck out.`,
      });
    const needsShort = () => {
      const wider = new Support(file, found);
      hold(wider, question, claim);
      return wider.doubts.length < support.doubts.length;
    };
    const scraps = isJudged
      ? found.filter((each) => !struck.includes(each))
      : short.length > 0 && (sources.length === 0 || needsShort())
        ? short
        : [];
    for (const { quote } of scraps)
      doubts.push({
        code: "quote_too_short",
        message: `${excerptOf(quote)} says too little to be evidence.`,
      });
    // Where a quote has failed, its values are bound to be missing too.
    doubts.push(
      ...support.doubts.filter(({ code }) => doubts.length === 0 || code === "other_column"),
    );
  }

  const evidence = [...sources, ...found.filter((source) => !sources.includes(source))].map(
    (source): Evidence => {
      const column = [...(support.columns.get(source) ?? [])].join("; ");
      return {
        ...evidenceOf(file, source.quote, source.ranges, source.passage),
        ...(column && { column }),
      };
    },
  );
  return {
    ...held,
    evidence: [...evidence, ...missing.map((quote) => ({ quote, text: null, location: null }))],
    doubts,
  };
}
