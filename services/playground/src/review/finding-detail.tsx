import type { Question } from "@attache/client";
import type { Finding } from "@attache/protocol";
import triangleAlertIcon from "@lucide/icons/icons/triangle-exclamation-point";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../controls/icon.tsx";
import { formatCount } from "../format.ts";
import { answerText } from "../grid/answer-text.ts";
import { ItemsTable } from "./items-table.tsx";
import { evidenceOf } from "./passages.ts";
import { type Choosing, QuoteList } from "./quote-list.tsx";

const hasItems = (value: unknown, { type }: Question): value is unknown[] =>
  Array.isArray(value) && (type === "list" || type === "records");

/** A value, large, with `children` beside it. */
export function Value(props: {
  value: unknown;
  question: Question;
  children?: ComponentChildren;
}): VNode {
  const { value, question, children } = props;
  const text = hasItems(value, question)
    ? formatCount(value.length, question.fields ? "record" : "item")
    : answerText(value, question);
  return (
    <div class="row wrap">
      <p class="value" dir="auto">
        {text || "No answer"} {typeof value === "number" && <small>{question.unit}</small>}
      </p>
      {children}
    </div>
  );
}

/** A person's answer. */
export function Correction(props: Parameters<typeof Value>[0]): VNode {
  const { value, question } = props;
  return (
    <>
      <Value {...props} />
      {hasItems(value, question) && <ItemsTable question={question} items={value} />}
    </>
  );
}

interface FindingDetailProps extends Choosing {
  finding: Finding;
  question: Question;
  /** Stands beside the value. */
  children?: ComponentChildren;
}

/** A model's answer, with its doubts, its formula and its quotes. */
export function FindingDetail(props: FindingDetailProps): VNode {
  const { finding, question, children, ...choosing } = props;
  const { answer, formula, doubts = [] } = finding;
  const [item, setItem] = useState(choosing.passage?.item ?? 0);
  const isShown = (each: { item?: number }) => (each.item ?? item) === item;
  const isItemised = hasItems(answer, question);

  function chooseItem(at: number): void {
    setItem(at);
    choosing.onChoose(evidenceOf(finding).find((each) => each.item === at && each.location));
  }

  return (
    <>
      <Value value={answer} question={question}>
        {children}
      </Value>
      {isItemised && (
        <ItemsTable {...{ question, doubts }} items={answer} chosen={item} onChoose={chooseItem} />
      )}
      {doubts
        .filter((doubt) => !isItemised || isShown(doubt))
        .map(({ message }, at) => (
          <p key={at} class="notice warning">
            <Icon shape={triangleAlertIcon} /> {message}
          </p>
        ))}
      {formula && (
        <p>
          <small>Worked out by Attache as</small> <code>{formula}</code>
        </p>
      )}
      <QuoteList
        label={isItemised ? `Quotes for item ${item + 1}` : "Quotes"}
        quotes={evidenceOf(finding).filter((quote) => !isItemised || isShown(quote))}
        {...choosing}
      />
    </>
  );
}
