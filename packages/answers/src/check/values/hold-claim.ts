import type { Question } from "@attache/protocol";
import type { Checked, Claim } from "../claim.ts";
import { typedValue } from "../typed-value.ts";
import { holdAnswer } from "./hold-answer.ts";
import { holdFormula } from "./hold-formula.ts";
import type { Support } from "./support.ts";
import { isRounded } from "./value.ts";

const NOT_COMPUTED: Question["type"][] = ["date", "yes_no", "choice"];

/** Holds an answer against its quotes. With a formula, the result takes the answer's place. */
export function holdClaim(
  support: Support,
  question: Question,
  { answer, formula }: Claim,
): Pick<Checked, "answer" | "formula"> {
  const { type, unit, schema } = question;
  const isComputed = !!formula && !NOT_COMPUTED.includes(type);
  const claimed = isComputed
    ? (typedValue({ type: "number", unit }, answer) as number | undefined)
    : undefined;
  const computed = isComputed ? holdFormula(support, question, formula, claimed) : undefined;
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
    claimed !== undefined &&
    !/\p{L}/u.test(String(answer)) &&
    !isRounded(claimed, result) &&
    !isRounded(claimed, result * 100);
  if ((kind === "text" || kind === "string") && (answer === null || isWrong))
    return { answer: String(result), formula: computed.formula };
  support.result = result;
  holdAnswer(support, question, answer);
  return { answer, formula: computed.formula };
}
