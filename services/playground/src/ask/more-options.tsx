import type { VNode } from "preact";
import { Choice } from "../controls/choice.tsx";
import { Field } from "../controls/field.tsx";
import { textInput } from "../controls/form.tsx";
import { LABELS, OPTIONS } from "../options.ts";
import type { Inquiry } from "./inquiry.ts";

interface MoreOptionsProps {
  inquiry: Inquiry;
  onEdit(change: Partial<Inquiry>): void;
}

export function MoreOptions({ inquiry, onEdit }: MoreOptionsProps): VNode {
  const typing = (field: "name" | "system" | "password" | "maxTokens" | "window") =>
    textInput(inquiry[field], (text) => onEdit({ [field]: text }));
  return (
    <details>
      <summary>More options</summary>
      <div class="stack">
        <div class="pair">
          <Field label="Name of the table">
            <input maxLength={200} placeholder="Its first files" {...typing("name")} />
          </Field>
          <Field label="Password of locked files">
            <input type="password" autocomplete="off" {...typing("password")} />
          </Field>
          <Choice {...OPTIONS.ocr} value={inquiry.ocr} onChange={(ocr) => onEdit({ ocr })} />
          <Choice
            {...OPTIONS.pictures}
            value={inquiry.pictures}
            onChange={(pictures) => onEdit({ pictures })}
          />
          <Field label={LABELS.max_tokens}>
            <input type="number" min={1} placeholder="In tokens" {...typing("maxTokens")} />
          </Field>
          <Field label={LABELS.context_window}>
            <input type="number" min={1} placeholder="The model's own" {...typing("window")} />
          </Field>
        </div>
        <Field label="Instructions for the model">
          <textarea rows={2} dir="auto" {...typing("system")} />
        </Field>
      </div>
    </details>
  );
}
