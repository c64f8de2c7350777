import type { Answer, Question } from "@attache/client";
import { describeLocation } from "@attache/protocol/core";
import arrowDownIcon from "@lucide/icons/icons/arrow-down";
import arrowUpIcon from "@lucide/icons/icons/arrow-up";
import noteIcon from "@lucide/icons/icons/message-square";
import type { VNode } from "preact";
import { Icon } from "../controls/icon.tsx";
import { formatCount } from "../format.ts";
import { inPageWords } from "../in-page-words.ts";
import { headingOf, TYPE_ICONS, TYPE_NAMES, typeOf } from "../questions/question-types.ts";
import {
  type AnswerTable,
  type Cell,
  heldAnswer,
  isUnreadable,
  markAt,
  unreadableIn,
} from "./answer-table.ts";
import { answerText } from "./answer-text.ts";
import type { Sort } from "./arrange-rows.ts";
import { Status } from "./marks.tsx";

const ROW_NOUNS = { files: "File", folders: "Folder", all: "Files" };
const ARROWS = { ascending: arrowUpIcon, descending: arrowDownIcon };

export function ColumnHeading(props: {
  table: AnswerTable;
  column: number;
  direction: Sort["direction"] | undefined;
}): VNode {
  const { table, column, direction } = props;
  const question = table.columns[column];
  const type = question && typeOf(question);
  return (
    <>
      <span class="row tight">
        <span class="clipped" dir="auto">
          {question ? headingOf(question) : ROW_NOUNS[table.settings.rows]}
        </span>
        {direction && <Icon shape={ARROWS[direction]} />}
      </span>
      <small class="row">
        {type && <Icon shape={TYPE_ICONS[type]} />}
        <span class="clipped">
          {type ? (question.unit ?? TYPE_NAMES[type]) : formatCount(table.rows.length, "row")}
        </span>
      </small>
    </>
  );
}

export function RowHeading({ table, row }: { table: AnswerTable; row: number }): VNode {
  const { name = "", files = [] } = table.rows[row] ?? {};
  const path = name.split("/");
  const unreadable = unreadableIn(table, row).length;
  const share = unreadable > 0 ? `${unreadable} of ` : "";
  return (
    <>
      <span class="answer">{path.at(-1)}</span>
      <span class="row">
        {unreadable > 0 && <Status mark="unreadable" />}
        <small class="clipped">
          {files.length > 1
            ? share + formatCount(files.length, "file")
            : path.slice(0, -1).join("/")}
        </small>
      </span>
    </>
  );
}

function summaryOf(answer: Answer, question: Question | undefined): string {
  if (answer.error) return inPageWords(answer.error.message);
  return (answer.candidates ?? []).map((each) => answerText(each.answer, question)).join(" / ");
}

/** `blank` is what a cell with no answer says. */
export function AnswerCell(props: { table: AnswerTable; cell: Cell; blank: string }): VNode {
  const { table, cell, blank } = props;
  const answer = table.answers[cell.row]?.[cell.column];
  const question = table.columns[cell.column];
  const mark = markAt(table, cell);
  const note = answer?.review?.note && (
    <span role="img" aria-label="Has a note" class="row">
      <Icon shape={noteIcon} />
    </span>
  );
  if (!answer || !mark)
    return (
      <small class="row">
        {isUnreadable(table, cell.row) ? "Not read" : blank} {note}
      </small>
    );
  const isUnsettled = mark === "failed" || mark === "conflict";
  const { location } = answer;
  return (
    <>
      <span class="answer" dir="auto">
        {isUnsettled ? summaryOf(answer, question) : answerText(heldAnswer(answer), question)}
      </span>
      <span class="row tight">
        <Status mark={mark} />
        {note}
        <small class="clipped">
          {location && mark !== "corrected" && describeLocation({ ...location, headings: [] })}
        </small>
      </span>
    </>
  );
}
