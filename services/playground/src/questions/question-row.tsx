import xIcon from "@lucide/icons/icons/x";
import type { VNode } from "preact";
import { IconButton } from "../controls/button.tsx";
import { Field } from "../controls/field.tsx";
import { textInput } from "../controls/form.tsx";
import { linesOf } from "../format.ts";
import { FieldsEditor } from "./fields-editor.tsx";
import type { QuestionDraft } from "./question-draft.ts";
import { TYPE_NAMES } from "./question-types.ts";
import { TypeDetail, TypeSelect } from "./type-fields.tsx";

interface QuestionRowProps {
  draft: QuestionDraft;
  /** From 0. */
  at: number;
  /** The index of an earlier question that is the same. */
  repeats: number | undefined;
  isRequired: boolean;
  onEdit(change: Partial<QuestionDraft>): void;
  /** Enter was pressed, or several lines were pasted. */
  onMore(questions: string[]): void;
  onRemove: (() => void) | undefined;
}

export function QuestionRow(props: QuestionRowProps): VNode {
  const { draft, at, repeats, isRequired, onEdit, onMore, onRemove } = props;

  function addByKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (draft.question.trim()) onMore([""]);
  }

  function addByPaste(event: ClipboardEvent): void {
    const lines = linesOf(event.clipboardData?.getData("text/plain") ?? "");
    if (lines.length < 2) return;
    event.preventDefault();
    onMore(lines);
  }

  return (
    <li class="question-row">
      <input
        class="question"
        dir="auto"
        required={isRequired}
        aria-label={`Question ${at + 1}`}
        placeholder={at === 0 ? "Which law governs it?" : "Another question"}
        {...textInput(draft.question, (question) => onEdit({ question }))}
        onKeyDown={addByKey}
        onPaste={addByPaste}
      />
      <input
        dir="auto"
        aria-label={`Name of question ${at + 1}`}
        placeholder="Column name"
        {...textInput(draft.name, (name) => onEdit({ name }))}
      />
      <TypeSelect label={`Type of question ${at + 1}`} names={TYPE_NAMES} {...{ draft, onEdit }} />
      {onRemove && (
        <IconButton label={`Remove question ${at + 1}`} icon={xIcon} onClick={onRemove} />
      )}
      <div class="question-detail stack tight">
        <TypeDetail {...{ draft, onEdit }} />
        {draft.type === "records" && (
          <FieldsEditor fields={draft.fields} onChange={(fields) => onEdit({ fields })} />
        )}
        {draft.type === "schema" && (
          <Field label="Schema of the answer">
            <textarea
              required
              rows={4}
              spellcheck={false}
              {...textInput(draft.schema, (schema) => onEdit({ schema }))}
            />
          </Field>
        )}
        {repeats !== undefined && (
          <p class="notice warning" role="status">
            This repeats question {repeats + 1}, and is left out.
          </p>
        )}
      </div>
    </li>
  );
}
