import type { Answer, BatchQuestions } from "@attache/client";
import { describeLocation } from "@attache/protocol/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inPageWords } from "../in-page-words.ts";
import { Status, summaryOf } from "./statuses.tsx";
import type { AnswerTable } from "./use-answers.ts";

/** In pixels. Rows are all this high, so only those in view need be drawn. */
const ROW_HEIGHT = 76;
const SPARE_ROWS = 4;
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** The file's own name is at question -1. */
export interface Cell {
  file: number;
  question: number;
}

interface AnswerGridProps {
  asked: BatchQuestions;
  rows: AnswerTable["rows"];
  /** The indexes of the files to show. */
  shown: number[];
  /** What a cell with no answer says. */
  blank: string;
  onOpen(cell: Cell): void;
}

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

function AnswerText({ answer }: { answer: Answer }): VNode {
  const place = answer.location && describeLocation(answer.location);
  return (
    <>
      <span class="answer" dir="auto">
        {answer.error ? inPageWords(answer.error.message) : summaryOf(answer)}
      </span>
      <span class="row">
        <Status status={answer.status} />
        <small class="clipped">{place}</small>
      </span>
    </>
  );
}

export function AnswerGrid({ asked, rows, shown, blank, onOpen }: AnswerGridProps): VNode {
  const { files, questions } = asked;
  const scroller = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const [active, setActive] = useState({ row: 0, column: -1, takesFocus: false });
  const first = Math.max(0, topRow - SPARE_ROWS);
  const end = Math.min(shown.length, topRow + Math.ceil(innerHeight / ROW_HEIGHT) + SPARE_ROWS);
  // The grid is one stop for the Tab key, which must be among the rows that are drawn.
  const stopRow = clamp(active.row, first, end - 1);

  useLayoutEffect(() => {
    if (active.takesFocus) scroller.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [active]);

  function moveByKey(event: KeyboardEvent): void {
    const [down, right] = MOVES[event.key] ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    const row = clamp(stopRow + down, 0, shown.length - 1);
    if (row < first || row >= end) setTopRow(row);
    const column = clamp(active.column + right, -1, questions.length - 1);
    setActive({ row, column, takesFocus: true });
  }

  const cell = (row: number, column: number) => ({
    class: "cell",
    tabIndex: row === stopRow && column === active.column ? 0 : -1,
    onKeyDown: moveByKey,
    onClick() {
      setActive({ row, column, takesFocus: false });
      onOpen({ file: shown[row] ?? 0, question: column });
    },
  });
  const spacer = (count: number) => (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: an empty row takes no focus.
    <tr aria-hidden="true" style={{ height: `${count * ROW_HEIGHT}px` }} />
  );

  return (
    <div
      ref={scroller}
      class="grid"
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <table
        aria-rowcount={shown.length + 1}
        style={{ "--row-height": `${ROW_HEIGHT}px`, "--questions": String(questions.length) }}
      >
        <thead>
          <tr aria-rowindex={1}>
            {["File", ...questions].map((question, at) => (
              <th key={at} scope="col" title={question}>
                <span dir="auto">{question}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {spacer(first)}
          {shown.slice(first, end).map((file, at) => (
            <tr key={file} aria-rowindex={first + at + 2}>
              <th scope="row">
                <button type="button" title={files[file]} {...cell(first + at, -1)}>
                  <span class="answer">{files[file]?.split("/").at(-1)}</span>
                  <small class="clipped">{files[file]?.split("/").slice(0, -1).join("/")}</small>
                </button>
              </th>
              {questions.map((question, column) => {
                const answer = rows[file]?.[column];
                return (
                  <td key={column} data-status={answer?.status}>
                    <button
                      type="button"
                      aria-label={answer || blank ? undefined : question}
                      {...cell(first + at, column)}
                    >
                      {answer ? <AnswerText answer={answer} /> : <small>{blank}</small>}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
          {spacer(shown.length - end)}
        </tbody>
      </table>
    </div>
  );
}
