import type { Batch, ExportFile } from "@attache/protocol";
import { figure, formatLists } from "../command/format-lists.ts";
import type { Review } from "./review-results.ts";

/** A run in figures and lists. `--json` prints it as it is. */
export interface Summary {
  /** Only a server's batch has an id that lasts. */
  batch_id?: string;
  requests: { total: number; written: number; failed: number; truncated: number };
  /** Distinct by content. */
  files: { parsed: number; cached: number };
  input_tokens: number;
  batch_files: Omit<ExportFile, "url">[];
  unreadable: Finding[];
  other_failures: Finding[];
  cut: Finding[];
  warnings: Finding[];
  notes: string[];
}

interface Finding {
  message: string;
  requests: number;
}

function findingsOf(tally: Map<string, number>): Finding[] {
  return Array.from(tally, ([message, requests]) => ({ message, requests }));
}

export function summarise(
  batch: Batch,
  files: ExportFile[],
  review: Review,
  notes: string[],
): Summary {
  const { total } = batch.requests;
  const { failed, parsed, cached } = review;
  return {
    requests: { total, written: total - failed, failed, truncated: batch.truncated_requests },
    files: { parsed: parsed.size, cached: [...cached].filter((each) => !parsed.has(each)).length },
    input_tokens: files.reduce((sum, file) => sum + file.input_tokens, 0),
    batch_files: files.map(({ url: _url, ...file }) => file),
    unreadable: findingsOf(review.unreadable),
    other_failures: findingsOf(review.otherFailures),
    cut: findingsOf(review.cut),
    warnings: findingsOf(review.warnings),
    notes: [...notes, ...new Set(files.flatMap((file) => file.notes ?? []))],
  };
}

function describeFinding({ message, requests }: Finding): string {
  return `${message} (${figure(requests, "request")})`;
}

function describeFile({ name, requests, bytes, input_tokens }: Omit<ExportFile, "url">): string {
  const sizes = [figure(requests, "request"), figure(bytes, "byte"), figure(input_tokens, "token")];
  return `${name}: ${sizes.join(", ")}`;
}

/** The summary as text, with at most `longestList` lines under each heading. */
export function formatSummary(summary: Summary, longestList: number = Infinity): string {
  const { requests, files, batch_id } = summary;
  const totals = [
    ...(batch_id ? [`Batch:        ${batch_id}`] : []),
    `Requests:     ${figure(requests.written)} written (${figure(requests.truncated)} cut), ${figure(requests.failed)} failed`,
    `Files read:   ${figure(files.parsed)} parsed, ${figure(files.cached)} from the cache`,
    `Input tokens: ${figure(summary.input_tokens)}`,
  ];
  const lists = {
    "Batch files": summary.batch_files.map(describeFile),
    "Unreadable files": summary.unreadable.map(describeFinding),
    "Other failures": summary.other_failures.map(describeFinding),
    "Cut to fit a budget": summary.cut.map(describeFinding),
    Warnings: summary.warnings.map(describeFinding),
    Notes: summary.notes,
  };
  return formatLists(totals, lists, longestList);
}
