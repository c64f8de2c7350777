import type { VNode } from "preact";
import { optionsOf } from "../controls/choice.tsx";
import { textInput } from "../controls/form.tsx";
import { typeOf } from "../questions/question-types.ts";
import type { Typing } from "./typed-text.ts";

interface ValueInputProps {
  label: string;
  typing: Typing;
  text: string;
  onText(text: string): void;
}

/** The field that suits a type, so that only a value of that type can be entered. */
export function ValueInput({ label, typing, text, onText }: ValueInputProps): VNode {
  const type = typeOf(typing);
  const common = { "aria-label": label, ...textInput(text, onText) };
  if (type === "number") return <input type="number" step="any" {...common} />;
  if (type === "date") return <input type="date" {...common} />;
  if (type !== "yes_no" && type !== "choice")
    return <textarea rows={1} dir="auto" data-lines={type !== "text"} {...common} />;
  const choices: [string, string][] =
    typing.choices?.map((choice) => [choice, choice]) ??
    Object.entries({ true: "Yes", false: "No" });
  return <select {...common}>{optionsOf([["", "(empty)"], ...choices])}</select>;
}
