import type { Question } from "@attache/protocol";
import type { Checked, Claim } from "../claim.ts";
import { yearsIn } from "../text/headings.ts";
import { typedValue } from "../typed-value.ts";
import { factorsOf } from "./bears.ts";
import { yearsOf } from "./columns.ts";
import { conventionsOf } from "./conventions.ts";
import { expressionOf, type Formula, type Operand, readFormula } from "./formula.ts";
import { holdAnswer } from "./hold-answer.ts";
import { normalize } from "./normalize.ts";
import type { Quoted } from "./quoted-values.ts";
import { readValues } from "./read-values.ts";
import { ambiguity, otherColumn, type Support } from "./support.ts";
import { type Unit, unitOf } from "./units.ts";
import { type Figure, isRounded, tidy } from "./value.ts";

const SCALES = [100, 1e3, 1e4, 1e6, 1e9];
const CALENDAR = [4, 7, 12, 24, 30, 52, 60, 360, 365];
const ABOUT_TIME =
  /hour|da(?:y|ily)|week|month|quarter|year|annu|\bd[ips]o\b|stund|\btag|woch|monat|quartal|jahr|jour|semain|mois|mens|trimest|\ban[eos]|\bdia|giorn|\bmes|maand|jaar/;
const ABOUT_PERCENT = /%|percent|prozent|pourcent|porcent|procent|margin/;
const NOT_COMPUTED: Question["type"][] = ["date", "yes_no", "choice"];

type Places = Map<Operand, Quoted<Figure>[]>;

/** A number that arithmetic needs, and that no file has to give. */
function isConstant({ size, use }: Operand, words: string): boolean {
  if (size === 0 || use === "count" || use === "whole" || use === "power") return true;
  if (use !== "factor") return false;
  const isCalendar = CALENDAR.includes(size) && (size >= 360 || ABOUT_TIME.test(words));
  return size === 1 || SCALES.includes(size) || isCalendar;
}

/** An operand may be a figure as it stands, or in the question's unit, or "1.5 billion" in millions. */
function placesOf(support: Support, { operands }: Formula, unit: Unit): Places {
  function find({ size, use }: Operand): Quoted<Figure>[] {
    if (use !== "term" && use !== "factor") return [];
    const inUnit = (way: Unit) =>
      support.figuresFor({ ...way, size: tidy(size), isNegative: false });
    const asWritten = inUnit({});
    if (asWritten.length > 0) return asWritten;
    const rescaled = [1e3, 1e6, 1e9]
      .flatMap((scale) => inUnit({ scale }))
      .filter(({ scale }) => scale);
    return [...inUnit(unit), ...rescaled];
  }
  return new Map(operands.map((operand) => [operand, find(operand)]));
}

/** Each number must be quoted. Beside one that is, it may also be a constant, or the question's own. */
function holdOperands(support: Support, places: Places, question: string): void {
  const inQuestion = readValues(question, conventionsOf(question)).figures.flatMap(
    ({ sizes }) => sizes,
  );
  const words = `${question} ${support.figures.map(({ measure }) => measure).join(" ")}`;
  const hasQuoted = [...places.values()].some(({ length }) => length > 0);
  for (const [operand, own] of places) {
    const isFree = hasQuoted && (isConstant(operand, words) || inQuestion.includes(operand.size));
    support.checked++;
    if (own.length === 0 && !isFree)
      support.doubt({
        code: "operand_not_in_quote",
        message: `The formula's ${operand.size} is in no quote.`,
      });
    else if (!isFree && own.every(ambiguity)) support.doubt(own.map(ambiguity)[0]);
  }
}

/** A year that is asked for must not be passed over for one that is not. */
function holdColumns(support: Support, places: Places, question: string): void {
  const asked = yearsIn(question);
  const yearsAt = ({ cell }: Quoted<Figure>) => (cell ? yearsOf(support.file, cell) : []);
  const isAsked = (figure: Quoted<Figure>) => yearsAt(figure).some((year) => asked.includes(year));
  const taken = [...places].flatMap(([{ size }, own]) => {
    const figure = own.find(isAsked) ?? own[0];
    return figure ? { size, figure, years: own.flatMap(yearsAt) } : [];
  });
  for (const { figure } of taken) support.noteColumn(figure);
  const unused = asked.filter((year) => !taken.some(({ years }) => years.includes(year)));
  for (const { size, figure } of taken) {
    const { cell } = figure;
    const isOffered = cell?.header?.columns.some((_headings, column) =>
      yearsOf(support.file, { ...cell, column }).some((year) => unused.includes(year)),
    );
    const isWrong = yearsAt(figure).length > 0 && !isAsked(figure) && unused.length > 0;
    if (isWrong && (isOffered || unused.length === asked.length))
      support.doubt(otherColumn(String(size), figure));
  }
}

/** What puts a sum of figures, copied as the file has them, into the question's unit, or into ones. */
function missingScale(formula: Formula, places: Places, unit: Unit): number {
  const result = formula.evaluate();
  const isStep = (each: Operand) =>
    each.size >= 1e3 && SCALES.includes(each.size) && !places.get(each)?.length;
  if (formula.operands.some(isStep)) return 1;
  const factorOf = (operand: Operand): number => {
    const figure = places.get(operand)?.find(({ sizes }) => sizes.includes(operand.size));
    const isAmount = figure && figure.measure !== "%" && (figure.cell || figure.scale);
    const factors = isAmount ? factorsOf(figure, unit.scale) : [];
    return factors.length === 1 ? (factors[0] as number) : 1;
  };
  const [factor = 1, ...others] = new Set(
    formula.operands.map(factorOf).filter((each) => each !== 1),
  );
  const scaled = formula.evaluate((operand) => operand.size * factorOf(operand));
  return others.length === 0 && tidy(scaled / result) === tidy(factor) ? factor : 1;
}

const isNear = (one: number, other: number): boolean =>
  Math.abs(one - other) <= Math.abs(other) * 0.02;

/**
 * Evaluates a formula, and holds its numbers against the quotes. `claimed` is the model's own result or NaN,
 * which only tells what an ambiguous formula means. Gives nothing if it is no arithmetic.
 */
function holdFormula(
  support: Support,
  { question, unit: unitName }: Question,
  given: string,
  claimed: number,
): { formula: string; result: number } | undefined {
  const unit = unitOf(question, unitName);
  const readings = readFormula(given).map((formula) => {
    const places = placesOf(support, formula, unit);
    const found = [...places.values()].filter(({ length }) => length > 0).length;
    const isClaimed = isNear(formula.evaluate(), claimed);
    return { formula, places, score: found + Number(isClaimed) / 2 };
  });
  const [best] = readings.sort((one, other) => other.score - one.score);
  if (!best) return undefined;
  const { formula, places } = best;
  const words = normalize(`${question} ${unitName ?? ""}`);
  holdOperands(support, places, words);
  holdColumns(support, places, question);
  const result = formula.evaluate();
  const isShare =
    (unit.measure === "%" || ABOUT_PERCENT.test(words)) && isNear(result * 100, claimed);
  const factor = isShare && result !== 0 ? 100 : missingScale(formula, places, unit);
  const expression = expressionOf(given);
  const step = factor < 1 ? `/ ${tidy(1 / factor)}` : `* ${factor}`;
  return {
    formula: factor === 1 ? expression : `(${expression}) ${step}`,
    // Subtraction leaves more noise than `tidy` takes away.
    result: Number.isInteger(result * factor)
      ? result * factor || 0
      : Number((result * factor).toPrecision(12)),
  };
}

/** Holds an answer against its quotes. With a formula, the result takes the answer's place. */
export function holdClaim(
  support: Support,
  question: Question,
  { answer, formula }: Claim,
): Pick<Checked, "answer" | "formula"> {
  const { type, unit, schema } = question;
  const isComputed = !!formula && !NOT_COMPUTED.includes(type);
  const claimed = isComputed ? Number(typedValue({ type: "number", unit }, answer)) : Number.NaN;
  const computed = isComputed && holdFormula(support, question, formula, claimed);
  if (!computed) {
    holdAnswer(support, question, answer);
    return { answer };
  }
  const { result } = computed;
  const kind = String(schema?.type ?? type ?? "text");
  if (typeof answer === "number" || kind === "number")
    return { answer: result, formula: computed.formula };
  // A text keeps its words, unless it is only a number, and a wrong one.
  const isWrong =
    !Number.isNaN(claimed) &&
    !/\p{L}/u.test(String(answer)) &&
    !isRounded(claimed, result) &&
    !isRounded(claimed, result * 100);
  if ((kind === "text" || kind === "string") && (answer === null || isWrong))
    return { answer: String(result), formula: computed.formula };
  support.result = result;
  holdAnswer(support, question, answer);
  return { answer, formula: computed.formula };
}
