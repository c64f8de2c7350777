import type { VNode } from "preact";
import { optionsOf } from "../controls/choice.tsx";
import { Field } from "../controls/field.tsx";
import { textInput } from "../controls/form.tsx";
import type { FieldDraft } from "./question-draft.ts";
import type { ColumnType } from "./question-types.ts";

interface TypeProps {
  draft: FieldDraft;
  onEdit(change: Partial<FieldDraft>): void;
}

export function TypeSelect(props: TypeProps & { label: string; names: object }): VNode {
  const { label, names, draft, onEdit } = props;
  return (
    <select
      aria-label={label}
      value={draft.type ?? "text"}
      onChange={(event) => onEdit({ type: event.currentTarget.value as ColumnType })}
    >
      {optionsOf(Object.entries(names))}
    </select>
  );
}

/** A number's unit, or what a choice may be. */
export function TypeDetail({ draft, onEdit }: TypeProps): VNode | null {
  if (draft.type === "number")
    return (
      <Field label="Unit">
        <input
          placeholder="Optional, such as USD millions"
          {...textInput(draft.unit, (unit) => onEdit({ unit }))}
        />
      </Field>
    );
  if (draft.type !== "choice") return null;
  return (
    <Field label="Choices, one a line">
      <textarea
        required
        rows={2}
        dir="auto"
        {...textInput(draft.choices, (choices) => onEdit({ choices }))}
      />
    </Field>
  );
}
