import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readQuestions, unguarded } from "@attache/answers";
import {
  AttacheError,
  type ErrorCode,
  type ErrorInfo,
  type Question,
  readQuestionId,
  STATUS_BY_CODE,
} from "@attache/protocol";
import { UsageError } from "@attache/runtime/usage-error";
import Papa from "papaparse";
import { REPORTS } from "../batch/output-folder.ts";

/** A request of `attache batch`, as its CSV files describe it. */
export interface ExportedRequest {
  id: string;
  file: string;
  question: string;
  /** Its ids in the batch files: its own, or one for each part. None if it failed. */
  records: string[];
  /** Whether the model was shown less than all of the file. */
  isPartial: boolean;
  error?: ErrorInfo;
}

export interface Asked {
  questions: Question[];
  model?: string;
}

export interface BatchFolder {
  requests: ExportedRequest[];
  /** Absent unless the batch was of every question about every file. */
  asked?: Asked;
}

function readRows(path: string): Record<string, string>[] {
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  return Papa.parse<Record<string, string>>(text, {
    header: true,
    skipEmptyLines: true,
    transform: unguarded,
  }).data;
}

/** A folder without typed questions has their words in its requests. */
async function askedIn(folder: string, requests: ExportedRequest[]): Promise<Asked | undefined> {
  const path = join(folder, REPORTS.asked);
  if (existsSync(path)) {
    const { model, questions } = JSON.parse(readFileSync(path, "utf8"));
    return { model, questions: await readQuestions(questions) };
  }
  const questions: Question[] = [];
  for (const { id, file, question } of requests) {
    const place = readQuestionId(id);
    if (!place || !file || place.question > questions.length) return undefined;
    questions[place.question] = { question };
  }
  return { questions };
}

export async function readBatchFolder(folder: string): Promise<BatchFolder> {
  const rows = readRows(join(folder, REPORTS.ids));
  if (!rows[0]?.custom_id) {
    throw new UsageError(
      `${folder} has no ${REPORTS.ids}. Give the --out folder of attache batch first, and then the results.`,
    );
  }
  const errors = new Map(
    readRows(join(folder, REPORTS.failures)).map(({ custom_id, code = "", message = "" }) => {
      const known = Object.hasOwn(STATUS_BY_CODE, code)
        ? (code as ErrorCode)
        : "unsupported_by_target";
      return [custom_id, new AttacheError(known, message).toJSON()];
    }),
  );
  const requests: ExportedRequest[] = [];
  for (const [at, { custom_id = "", file = "", question = "", status }] of rows.entries()) {
    const last = requests.at(-1);
    if (
      last?.records[0] === `${last?.id}-p1` &&
      custom_id === `${last?.id}-p${last.records.length + 1}`
    ) {
      last.records.push(custom_id);
      continue;
    }
    const stem = custom_id.replace(/-p1$/, "");
    const id = rows[at + 1]?.custom_id === `${stem}-p2` && status === "part" ? stem : custom_id;
    const error = errors.get(id);
    const isPartial = status === "truncated" || status === "notice";
    requests.push({ id, file, question, records: error ? [] : [custom_id], isPartial, error });
  }
  return { requests, asked: await askedIn(folder, requests) };
}
