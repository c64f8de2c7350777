import type { Doubt, Question } from "@attache/client";
import circleQuestionIcon from "@lucide/icons/icons/circle-question-mark";
import type { VNode } from "preact";
import { Icon } from "../controls/icon.tsx";
import { answerText } from "../grid/answer-text.ts";

interface ItemsTableProps {
  question: Question;
  items: unknown[];
  doubts?: Doubt[];
  chosen?: number;
  /** Absent for a person's items, which have no quotes. */
  onChoose?(item: number): void;
}

/** A list or records, with a row for each item. */
export function ItemsTable(props: ItemsTableProps): VNode {
  const { question, items, doubts = [], chosen, onChoose } = props;
  const { fields } = question;
  const doubted = new Set(doubts.map(({ item }) => item));
  const cellsOf = (item: unknown) => fields?.map(({ name }) => Object(item)[name]) ?? [item];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so it takes the focus.
    <div class="items" tabIndex={0}>
      <table class="plain-table">
        <thead>
          <tr>
            <th scope="col">#</th>
            {(fields ?? [{ name: "Item" }]).map(({ name, unit, type }) => (
              <th key={name} scope="col" data-number={type === "number"}>
                {unit ? `${name} (${unit})` : name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item, at) => (
            <tr
              key={at}
              data-mark={doubted.has(at) ? "unverified" : undefined}
              aria-current={at === chosen ? true : undefined}
              onClick={() => onChoose?.(at)}
            >
              <th scope="row">
                {onChoose ? (
                  <button
                    type="button"
                    class="link row tight"
                    aria-label={`Item ${at + 1}${doubted.has(at) ? ", unverified" : ""}`}
                  >
                    {at + 1} {doubted.has(at) && <Icon shape={circleQuestionIcon} />}
                  </button>
                ) : (
                  at + 1
                )}
              </th>
              {cellsOf(item).map((value, column) => (
                <td key={column} dir="auto" data-number={typeof value === "number"}>
                  {answerText(value, fields?.[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
