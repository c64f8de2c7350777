import {
  type Answer,
  type AnswerLine,
  describeLocation,
  type Evidence,
  type Finding,
  type Location,
  type Question,
} from "@attache/protocol";
import { plainText } from "../check/text/markup.ts";
import { isReviewed, stateOf, textOf, withoutCellMarks } from "./cells.ts";

export const DETAIL_COLUMNS = [
  "file",
  "question",
  "status",
  "answer",
  "quote",
  "location",
  "note",
  "custom_id",
  "name",
  "model",
  "evidence",
  "column",
  "formula",
  "doubts",
  "suggested",
  "unread",
  "set_aside",
  "review",
  "review_answer",
  "review_note",
] as const;
export const PLAIN_COLUMNS = ["custom_id", "status", "answer", "note"];

const MOST_LISTED = 20;

type Write<Value> = (answer: unknown, type: Question["type"]) => Value;

export const placeOf = (location: Location | null | undefined): string =>
  location ? describeLocation(location) : "";
export const quoteOf = (quote: string | null | undefined): string =>
  plainText(withoutCellMarks(quote ?? ""));

/** One a line. The rest of a long list is counted. */
export function listed(lines: string[]): string {
  const rest = lines.length - MOST_LISTED;
  const more = rest > 0 ? `\nAnd ${rest} more, in answers.jsonl.` : "";
  return lines.slice(0, MOST_LISTED).join("\n") + more;
}

function withPlace(text: string, location: Location | null): string {
  const place = placeOf(location);
  return place ? `${text} (${place})` : text;
}

export function evidenceText({ text, ocr }: Evidence): string {
  return text === null ? "" : text + (ocr ? " [read by OCR]" : "");
}

export const scaleOf = ({ scale }: Evidence): string[] =>
  scale ? [`As printed, in units of ${scale.toLocaleString("en-US")}`] : [];

export function doubtsOf({ answer, quote, location, doubts }: Finding): string[] {
  if (doubts)
    return doubts.map(({ message, item }) =>
      item === undefined ? message : `Item ${item + 1}: ${message}`,
    );
  // The lines of the second stored format have no doubts.
  return answer === null || location
    ? []
    : [quote ? "The quote is not in the file." : "No quote was given."];
}

export function unreadOf({ unread = [] }: Answer): string[] {
  return unread.map(({ location, reason }) =>
    [placeOf(location), reason].filter(Boolean).join(": "),
  );
}

export const suggestionOf = ({ suggested }: Answer): string =>
  suggested ? withPlace(evidenceText(suggested), suggested.location) : "";

/** The answer itself, or each side of a conflict. */
export const findingsOf = (line: Answer): Finding[] =>
  line.status === "conflict" && line.candidates?.length ? line.candidates : [line];

export function plainRow(line: AnswerLine): string[] {
  return [line.custom_id, stateOf(line), String(line.answer ?? ""), line.error?.message ?? ""];
}

/** The values under `DETAIL_COLUMNS` for a finding of a line, with some or all of its evidence. */
export function detailRow<Value>(
  line: Answer,
  finding: Finding,
  write: Write<Value>,
): (string | Value)[] {
  const { type, review, error, warnings = [] } = line;
  const { evidence = [], doubts = [] } = finding;
  const found = evidence.filter(({ text }) => text !== null);
  const setAside = line.status === "conflict" ? [] : (line.candidates ?? []);
  const faults = [error ?? [], warnings].flat();
  const described = (each: Evidence) =>
    withPlace(evidenceText(each), found.length > 1 ? each.location : null);
  const row: Record<(typeof DETAIL_COLUMNS)[number], string | Value> = {
    file: line.file,
    question: line.question,
    status: stateOf(line),
    answer: write(finding.answer, type),
    quote: quoteOf(finding.quote),
    location: placeOf(finding.location),
    note: listed([...doubtsOf(finding), ...faults.map(({ message }) => message)]),
    custom_id: line.custom_id,
    name: line.name ?? "",
    model: line.model ?? "",
    evidence: listed(found.map(described)),
    column: listed([
      ...new Set(found.flatMap((each) => [each.column ?? [], scaleOf(each)].flat())),
    ]),
    formula: finding.formula ?? "",
    doubts: [...new Set(doubts.map(({ code }) => code))].join(" "),
    suggested: suggestionOf(line),
    unread: listed(unreadOf(line)),
    set_aside: listed(
      setAside.map(({ answer, location }) => withPlace(textOf(answer, type), location)),
    ),
    review: review?.answer !== undefined ? "corrected" : isReviewed(line) ? "confirmed" : "",
    review_answer: write(review?.answer, type),
    review_note: review?.note ?? "",
  };
  return DETAIL_COLUMNS.map((column) => row[column]);
}
