import type { Answer, Evidence } from "@attache/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Remedy } from "../controls/remedy-form.tsx";
import { type AnswerTable, isUnreadable } from "../grid/answer-table.ts";
import { AnswerDetail } from "./answer-detail.tsx";
import { firstPassageOf } from "./passages.ts";
import { ReviewForm } from "./review-form.tsx";
import { SourcePanel } from "./source-panel.tsx";
import { UnreadableFiles } from "./unreadable-files.tsx";
import type { Reviewing } from "./use-review.ts";

export interface CellDetailProps {
  batchId: string;
  table: AnswerTable;
  review: Reviewing;
  onRemedy(file: string, remedy: Remedy): void;
}

/** An answer and what speaks for it, beside the file that it is about. */
export function CellDetail({ batchId, table, review, onRemedy }: CellDetailProps): VNode {
  const { row, column } = review.active;
  const question = table.columns[column];
  const answer = table.answers[row]?.[column];
  const [choice, setChoice] = useState<{ of?: Answer; passage?: Evidence }>({});
  const passage = answer && (choice.of === answer ? choice.passage : firstPassageOf(answer));
  const choose = (passage: Evidence | undefined) => setChoice({ of: answer, passage });
  const wasRead = !isUnreadable(table, row);
  const finding = useRef<HTMLElement>(null);
  // A drawer keeps the focus from the grid, so it must land here when its holder has gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) finding.current?.focus();
  }, [review.active]);
  return (
    <div class="cell-detail" data-type={question?.type}>
      <section
        ref={finding}
        key={`${row} ${column}`}
        class="finding stack"
        aria-label="Answer"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so it takes the focus.
        tabIndex={0}
      >
        {question && <small dir="auto">{question.question}</small>}
        {question && review.editing && (
          <ReviewForm key={review.editing} {...{ question, answer, review }} />
        )}
        {question && answer && (wasRead || answer.review) && (
          <AnswerDetail {...{ batchId, question, answer, passage, review }} onChoose={choose} />
        )}
        {question && !answer && wasRead && <p>This question has not been asked yet.</p>}
        <UnreadableFiles {...{ table, row, onRemedy }} />
      </section>
      <SourcePanel
        key={row}
        {...{ batchId, table, row, passage, onRemedy }}
        value={answer?.answer}
      />
    </div>
  );
}
