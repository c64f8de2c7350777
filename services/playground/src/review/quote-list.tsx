import type { Evidence } from "@attache/client";
import { describeLocation } from "@attache/protocol/core";
import type { VNode } from "preact";
import { isSamePassage } from "./passages.ts";

export interface Choosing {
  /** The one that the file is open at. */
  passage: Evidence | undefined;
  onChoose(passage: Evidence | undefined): void;
}

function Quote({ quote, passage, onChoose }: Choosing & { quote: Evidence }): VNode {
  const { text, location, column, scale, ocr } = quote;
  if (!location)
    return (
      <div class="quote missing">
        <span dir="auto">{quote.quote}</span>
        <small>The model's quote, which is not in the file</small>
      </div>
    );
  const facts = [
    describeLocation(location),
    column && `under “${column}”`,
    scale && `in units of ${scale.toLocaleString("en-US")}`,
  ];
  return (
    <button
      type="button"
      class="quote"
      aria-pressed={isSamePassage(quote, passage)}
      onClick={() => onChoose(quote)}
    >
      <span dir="auto">{text}</span>
      <small>
        {facts.filter(Boolean).join(", ")} {ocr && <span class="badge warning">Read by OCR</span>}
      </small>
    </button>
  );
}

export function QuoteList(props: Choosing & { label: string; quotes: Evidence[] }): VNode | null {
  const { label, quotes, ...choosing } = props;
  if (quotes.length === 0) return null;
  return (
    <div class="stack tight">
      <h4>{label}</h4>
      <ul class="stack tight" aria-label={label}>
        {quotes.map((quote, at) => (
          <li key={at}>
            <Quote quote={quote} {...choosing} />
          </li>
        ))}
      </ul>
    </div>
  );
}
