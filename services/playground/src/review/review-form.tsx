import type { Answer, Question, ReviewChange } from "@attache/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, SubmitButton } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { useAction } from "../controls/use-action.ts";
import { heldAnswer } from "../grid/answer-table.ts";
import { fromRecordTexts, RecordsInput, toRecordTexts } from "./records-input.tsx";
import { fromText, toText } from "./typed-text.ts";
import type { Reviewing } from "./use-review.ts";
import { ValueInput } from "./value-input.tsx";

interface ReviewFormProps {
  question: Question;
  answer: Answer | undefined;
  review: Reviewing;
}

/** Takes a correction, or a note. */
export function ReviewForm({ question, answer, review }: ReviewFormProps): VNode {
  const isNote = review.editing === "note";
  const typing = isNote ? {} : question;
  const fields = isNote ? undefined : question.fields;
  const value = isNote ? answer?.review?.note : heldAnswer(answer);
  const [text, setText] = useState(() => toText(value, typing));
  const [records, setRecords] = useState(() => toRecordTexts(value, fields ?? []));
  const saving = useAction();
  const form = useRef<HTMLFormElement>(null);
  const finish = () => review.open(review.active);

  useLayoutEffect(() => {
    const first = form.current?.querySelector<HTMLInputElement>("input, select, textarea");
    first?.focus();
    if (!isNote) first?.select?.();
  }, []);

  function changeOf(): ReviewChange {
    if (isNote) return { note: text.trim() };
    const given = fields ? fromRecordTexts(records, fields) : fromText(text, question);
    return { answer: given, confirmed: true };
  }

  function submit(event: Event): void {
    event.preventDefault();
    saving.run(async () => (await review.save(changeOf())) && finish());
  }

  function endByKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
    const isPlain = !(event.target as Element).matches("button, [data-lines=true]") && !shiftKey;
    const saves = key === "Enter" && (isPlain || ctrlKey || metaKey);
    if (isComposing || !(saves || key === "Escape")) return;
    event.preventDefault();
    if (saves) form.current?.requestSubmit();
    else finish();
  }

  const label = isNote ? "Your note" : "The right answer";
  return (
    <form ref={form} class="review-form stack tight" onSubmit={submit} onKeyDown={endByKey}>
      <h4>
        {label}
        {!isNote && question.unit && `, in ${question.unit}`}
        {!isNote && question.type === "list" && ", one item a line"}
      </h4>
      {fields ? (
        <RecordsInput {...{ fields, records }} onChange={setRecords} />
      ) : (
        <ValueInput {...{ label, typing, text }} onText={setText} />
      )}
      <ErrorNotice error={saving.error} />
      <div class="row wrap">
        <SubmitButton aria-disabled={saving.isBusy}>Save</SubmitButton>
        <Button onClick={finish}>Cancel</Button>
        {!isNote && <small>Leave it empty if there is no answer.</small>}
      </div>
    </form>
  );
}
