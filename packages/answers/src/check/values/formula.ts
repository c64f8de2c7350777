import jsep from "jsep";
import { sizesOf } from "./read-digits.ts";

/** A number in a formula, and what it does there. */
export interface Operand {
  size: number;
  /** `count` divides a sum of as many terms. `whole` is the 1 beside a rate or a ratio. */
  use: "term" | "factor" | "count" | "whole" | "power";
}

export interface Formula {
  operands: Operand[];
  /** The result, with each operand passed through `change`. */
  evaluate(change?: (operand: Operand) => number): number;
}

const LONGEST = 4000;
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const mean = (...numbers: number[]) => sum(numbers) / numbers.length;
const OPERATORS = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => left / right],
  ["**", (left, right) => left ** right],
]);
const FUNCTIONS = new Map<string, (...numbers: number[]) => number>([
  ["abs", Math.abs],
  ["min", Math.min],
  ["max", Math.max],
  ["sqrt", Math.sqrt],
  ["pow", Math.pow],
  ["sum", (...numbers) => sum(numbers)],
  ["avg", mean],
  ["average", mean],
  ["round", (number, places = 0) => Math.round(number * 10 ** places) / 10 ** places],
  ["percent", (number) => number / 100],
]);

type Evaluate = (change: (operand: Operand) => number) => number;

const isBinary = (node: jsep.Expression): node is jsep.BinaryExpression =>
  node.type === "BinaryExpression";

function termsIn(node: jsep.Expression): number {
  if (node.type === "UnaryExpression") return termsIn((node as jsep.UnaryExpression).argument);
  if (node.type === "CallExpression") return (node as jsep.CallExpression).arguments.length;
  return isBinary(node) && "+-".includes(node.operator)
    ? termsIn(node.left) + termsIn(node.right)
    : 1;
}

function useBeside(
  { operator, left, right }: jsep.BinaryExpression,
  isRight: boolean,
): Operand["use"] {
  const [own, other] = isRight ? [right, left] : [left, right];
  if (operator === "**") return isRight ? "power" : "term";
  if (operator === "/" && isRight && own.value === termsIn(other)) return "count";
  if (operator === "*" && own.value === 0.5 && termsIn(other) === 2) return "count";
  if (operator === "*" || operator === "/") return "factor";
  const isRate = other.type !== "Literal" || Number(other.value) < 1;
  return own.value === 1 && isRate ? "whole" : "term";
}

function compile(node: jsep.Expression, use: Operand["use"], operands: Operand[]): Evaluate {
  const within = (child: jsep.Expression, own: Operand["use"]) =>
    compile(child, use === "power" ? use : own, operands);
  if (node.type === "Literal" && typeof node.value === "number") {
    const operand = { size: node.value, use };
    operands.push(operand);
    return (change) => change(operand);
  }
  if (node.type === "UnaryExpression" && "+-".includes(node.operator as string)) {
    const argument = within(node.argument as jsep.Expression, use);
    return (change) => (node.operator === "-" ? -argument(change) : argument(change));
  }
  const operate = isBinary(node) && OPERATORS.get(node.operator);
  if (operate) {
    const left = within(node.left, useBeside(node, false));
    const right = within(node.right, useBeside(node, true));
    return (change) => operate(left(change), right(change));
  }
  const { callee, arguments: given } = node as Partial<jsep.CallExpression>;
  const name = String(callee?.name);
  const call = FUNCTIONS.get(name);
  if (!call || !given) throw new SyntaxError("This is no arithmetic.");
  const hasPower = name === "round" || name === "pow";
  const parts = given.map((part, at) => within(part, hasPower && at === 1 ? "power" : "term"));
  return (change) => call(...parts.map((part) => part(change)));
}

function parse(text: string): Formula[] {
  try {
    const tree = jsep(text);
    const operands: Operand[] = [];
    const run = compile(tree, "term", operands);
    const formula: Formula = { operands, evaluate: (change = ({ size }) => size) => run(change) };
    return operands.length > 1 && Number.isFinite(formula.evaluate()) ? [formula] : [];
  } catch {
    return [];
  }
}

/** Less a name before it and a result after it. */
export function expressionOf(given: string): string {
  const isSum = (side: string) => /\d[\s)%]*[-+*/×÷^x−–,]/.test(side) && !/\p{L}{2} /u.test(side);
  return (given.split(/[=≈]/).find(isSum) ?? given).trim();
}

/** What a formula may mean, the likeliest first. There is none if it is no arithmetic. */
export function readFormula(given: string): Formula[] {
  if (given.length > LONGEST || /^\d{4}-\d\d-\d\d$/.test(given)) return [];
  const text = expressionOf(given)
    .toLowerCase()
    .replace(/\p{Sc}/gu, "")
    .replace(/[−–]/g, "-")
    .replace(/[×·]|(?<![a-z])x(?![a-z])/g, "*")
    .replace(/÷/g, "/")
    .replace(/\^/g, "**")
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")");
  const spellings = ([".", ","] as const).flatMap((mark) => {
    const conventions = { language: undefined, decimalMark: () => mark };
    // In a call, a comma parts the arguments.
    const digits = /[a-z]\(/.test(text)
      ? /\d+(?:,\d{3}(?!\d))*(?:\.\d+)?/g
      : /\d+(?:[.,]\d+|[ '’\u00a0\u202f]\d{3}(?!\d))*/g;
    const plain = text.replace(digits, (each) =>
      String(sizesOf(each.replace(/[’\u202f]/g, " "), conventions)[0]),
    );
    return [plain.replace(/([\d.]+) ?%/g, "percent($1)"), plain.replaceAll("%", "")];
  });
  return [...new Set(spellings)].flatMap(parse);
}
