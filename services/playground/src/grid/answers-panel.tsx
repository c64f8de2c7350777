import type { Batch, BatchQuestions } from "@attache/client";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import type { Remedy } from "../controls/remedy-form.tsx";
import { ReviewPanel } from "../review/review-panel.tsx";
import { commandOf, useReview } from "../review/use-review.ts";
import { AnswerGrid } from "./answer-grid.tsx";
import { type Cell, countMarks, type Filter } from "./answer-table.ts";
import { arrangeRows, type Sort } from "./arrange-rows.ts";
import { FilterBar } from "./filter-bar.tsx";
import { useAnswers } from "./use-answers.ts";

interface AnswersPanelProps {
  batch: Batch;
  asked: BatchQuestions;
  /** Buttons for the bar above the grid. */
  children: ComponentChildren;
  onRemedy(file: string, remedy: Remedy): void;
}

function nextSort(sort: Sort | undefined, column: number): Sort | undefined {
  if (sort?.column !== column) return { column, direction: "ascending" };
  return sort.direction === "ascending" ? { column, direction: "descending" } : undefined;
}

export function AnswersPanel({ batch, asked, children, onRemedy }: AnswersPanelProps): VNode {
  const { answers, lines, isLoading, reviews, error, enterReviewed } = useAnswers(batch);
  const table = useMemo(() => ({ ...asked, answers }), [asked, answers, lines]);
  const [filter, setFilter] = useState<Filter>();
  const [sort, setSort] = useState<Sort>();
  // A review neither moves nor hides its row, which the person is still looking at.
  const shown = useMemo(() => arrangeRows(table, filter, sort), [table, filter, sort]);
  const counts = useMemo(() => countMarks(table), [table, reviews]);
  const review = useReview({ batchId: batch.id, table, shown, filter, onSaved: enterReviewed });
  const { active, isOpen } = review;

  function press(cell: Cell): void {
    if (cell.row < 0) setSort(nextSort(sort, cell.column));
    review.open(cell);
  }

  function runByKey(event: KeyboardEvent): void {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    review.run(command);
  }

  const blank = isLoading || batch.answers?.status === "running" ? "Waiting…" : "Not asked";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons within.
    <div class="workspace stack" onKeyDown={runByKey}>
      <ErrorNotice error={error} />
      <section class="panel answers" aria-label="Table of answers">
        <div class="panel-bar row wrap">
          <FilterBar
            counts={{ ...counts, unreadable: batch.asked?.reading.failed }}
            filter={filter}
            onFilter={setFilter}
          />
          {children}
          {Boolean(counts.open) && !isOpen && (
            <Button onClick={() => review.run("next")}>
              Review <kbd>J</kbd>
            </Button>
          )}
        </div>
        <AnswerGrid
          key={filter}
          {...{ table, shown, sort, active, isOpen, blank }}
          onMove={review.moveTo}
          onPress={press}
        />
      </section>
      {!isOpen && <ErrorNotice error={review.error} />}
      {isOpen && <ReviewPanel batchId={batch.id} {...{ table, review, onRemedy }} />}
    </div>
  );
}
