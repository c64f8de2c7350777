import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LABELS } from "../options.ts";
import { SubmitButton } from "./button.tsx";
import { Field } from "./field.tsx";
import { Form, textInput } from "./form.tsx";

const REMEDIES = {
  password: { button: "Unlock", input: { type: "password", autocomplete: "off" } },
  encoding: { button: "Read again", input: { placeholder: "windows-1252", spellcheck: false } },
} as const;

export type Remedy = Partial<Record<keyof typeof REMEDIES, string>>;

interface Problem {
  code?: string;
  message: string;
}

/** The file's own field that one of these errors or warnings asks for. */
export function remedyFor(problems: (Problem | undefined)[]): keyof Remedy | undefined {
  if (problems.some((each) => each?.code === "encrypted")) return "password";
  return problems.some((each) => each?.message.includes("`encoding`")) ? "encoding" : undefined;
}

export function RemedyForm(props: { field: keyof Remedy; onApply(remedy: Remedy): void }): VNode {
  const { field, onApply } = props;
  const [value, setValue] = useState("");

  const submit = () => onApply({ [field]: field === "encoding" ? value.trim() : value });

  return (
    <Form class="remedy row" onSend={submit}>
      <Field label={LABELS[field]}>
        <input required {...REMEDIES[field].input} {...textInput(value, setValue)} />
      </Field>
      <SubmitButton>{REMEDIES[field].button}</SubmitButton>
    </Form>
  );
}
