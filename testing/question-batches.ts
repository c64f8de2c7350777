import { expect } from "vitest";
import { type ApiCaller, formOf } from "./api-caller.ts";

type Files = Record<string, string | Buffer>;

export const NOTICE = "What is the notice period?";
export const LAW = "Which is the governing law?";

export const contract = (days: number): string =>
  `The notice period is ${days} days. The governing law is Irish. The monthly charge is 40 euros.`;

export const contracts = (count: number): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.txt`, contract(at)]));

/** The question form. Without `from`, it asks the stand-in two questions unless told otherwise. */
export function questionForm(files: Files, fields: Record<string, unknown> = {}): FormData {
  const usual = fields.from ? {} : { questions: `${NOTICE}\n\n${LAW}\r\n`, model: "stand-in" };
  return formOf([
    ...Object.entries(files).map(([name, content]): [string, string | Buffer, string] => [
      "file",
      content,
      name,
    ]),
    ...Object.entries({ ...usual, ...fields }).map(([name, value]): [string, string] => [
      name,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  ]);
}

/** Gives the new batch's id. */
export async function submitQuestions(
  api: ApiCaller,
  files: Files,
  fields?: Record<string, unknown>,
): Promise<string> {
  const { status, body, text } = await api.post("/v1/batches", questionForm(files, fields));
  expect(status, text).toBe(202);
  return body.id;
}

/** Runs a batch until it is at rest, and gives its progress and its answers. */
export async function runToEnd(api: ApiCaller, id: string, settings?: object) {
  const { status, text } = await api.post(`/v1/batches/${id}/run`, settings);
  expect(status, text).toBe(202);
  const { answers } = await api.waitFor(id, (batch) => batch.answers.status !== "running");
  return { answers, lines: (await api.get(`/v1/batches/${id}/answers`)).body };
}

/** Holds back whoever waits for `held`, until `release` is called. */
export function gate(): { held: Promise<undefined>; release(): void } {
  let release = () => {};
  const held = new Promise<undefined>((open) => {
    release = () => open(undefined);
  });
  return { held, release };
}
