import { CSV_HEADERS, csvRowsOf, failureOfResult, type RequestFailure } from "@attache/answers";
import {
  type BatchExport,
  type BatchResult,
  type Warning,
  withPasswordFrom,
} from "@attache/protocol";
import type { BatchEntry, BatchInput } from "./batch-input.ts";
import { CsvWriter } from "./csv-writer.ts";
import { type OutputFolder, REPORTS } from "./output-folder.ts";

/** What the results show, by file and by cause rather than by request. Counts are of requests. */
export interface Review {
  failed: number;
  /** The SHA-256 of each file that was read. */
  parsed: Set<string>;
  cached: Set<string>;
  unreadable: Map<string, number>;
  otherFailures: Map<string, number>;
  cut: Map<string, number>;
  warnings: Map<string, number>;
}

const FILE_FAULTS = new Set([
  "not_found",
  "fetch_failed",
  "unsupported_format",
  "encrypted",
  "corrupt_file",
  "no_text",
  "parse_timeout",
  "parse_crashed",
]);

function count(
  tally: Map<string, number>,
  subject: string | undefined,
  fault: RequestFailure | Warning,
): void {
  const line = `${subject ? `${subject}: ` : ""}${fault.message} [${fault.code}]`;
  tally.set(line, (tally.get(line) ?? 0) + 1);
}

/** The local file that a place in the request stands in. */
function referenceAt({ references }: BatchEntry, place: string | null | undefined) {
  return references.find(({ param }) => place?.startsWith(param));
}

const _reworded = <Fault extends { message: string }>(
  { passwordSource }: BatchEntry,
  fault: Fault,
) => (passwordSource ? withPasswordFrom(passwordSource, fault) : fault);

/** The failure with the file's path in place of its name, which other files may share. */
function locate(entry: BatchEntry, failure: RequestFailure): RequestFailure {
  const reference = referenceAt(entry, failure.param);
  if (!reference) return failure;
  const { param } = failure;
  if (reference.error) return { ...reference.error.toJSON(), param };
  const name = /^[^/]*?(?=: )/.exec(failure.message)?.[0];
  const rest =
    name && reference.path.endsWith(name)
      ? failure.message.slice(name.length + 2)
      : failure.message;
  return withPasswordFrom(entry.passwordSource, {
    ...failure,
    message: `${reference.path}: ${rest}`,
  });
}

/** Adds a succeeded request's attachments and warnings to the review. */
function noteSuccess(
  review: Review,
  entry: BatchEntry,
  result: BatchResult & { status: "succeeded" },
): void {
  for (const { param, filename, sha256, cached, error, warnings } of result.attachments) {
    if (error) count(review.unreadable, undefined, locate(entry, error));
    else if (sha256) review[cached ? "cached" : "parsed"].add(sha256);
    const file = referenceAt(entry, param)?.path ?? filename;
    for (const warning of warnings) {
      count(
        warning.code === "truncated" ? review.cut : review.warnings,
        file,
        withPasswordFrom(entry.passwordSource, warning),
      );
    }
  }
  for (const warning of result.warnings) {
    if (warning.code !== "file_unreadable") count(review.warnings, warning.param, warning);
  }
}

function filesOf(entry: BatchEntry, result: BatchResult): string {
  const others = result.status === "succeeded" ? result.attachments : [];
  const names = others
    .filter(({ param }) => !referenceAt(entry, param))
    .map((each) => each.filename);
  return [...new Set([...entry.references.map(({ path }) => path), ...names])].join("; ");
}

/** Reads the results beside the input that they answer, and writes both CSV files on the way. */
export async function reviewResults(
  input: BatchInput,
  results: AsyncIterable<BatchResult>,
  skipped: BatchExport["skipped"],
  out: OutputFolder,
): Promise<Review> {
  const review: Review = {
    failed: 0,
    parsed: new Set(),
    cached: new Set(),
    unreadable: new Map(),
    otherFailures: new Map(),
    cut: new Map(),
    warnings: new Map(),
  };
  const ids = new CsvWriter(out.stage(REPORTS.ids), CSV_HEADERS.ids);
  const failures = new CsvWriter(out.stage(REPORTS.failures), CSV_HEADERS.failures);
  const refusals = new Map(skipped.map(({ custom_id, reason }) => [custom_id, reason]));
  const iterator = results[Symbol.asyncIterator]();

  for await (const entry of input.entries()) {
    const result: BatchResult | undefined = (await iterator.next()).value;
    if (result?.custom_id !== entry.customId) {
      throw new Error("The requests changed while the batch ran. Run the command again.");
    }
    const fault = failureOfResult(result, refusals);
    const failure = fault && locate(entry, fault);
    if (failure) {
      const isOfFile = FILE_FAULTS.has(failure.code) || referenceAt(entry, failure.param);
      count(isOfFile ? review.unreadable : review.otherFailures, undefined, failure);
      review.failed++;
    } else if (result.status === "succeeded") {
      noteSuccess(review, entry, result);
    }
    const rows = csvRowsOf(result, [filesOf(entry, result), entry.question], failure);
    ids.add(rows.ids);
    failures.add(rows.failures);
  }
  await iterator.return?.();
  ids.flush();
  failures.flush();
  return review;
}
