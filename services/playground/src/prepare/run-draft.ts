import type { AttacheClient, ParsedFile, PreparedRequest } from "@attache/client";
import { checkUnchanged } from "../controls/chosen-files.ts";
import { type Draft, fileObjectOf, requestOf, type Source } from "./draft.ts";

export interface Outcome {
  draft: Draft;
  prepared: PreparedRequest;
  /** Each file before any budget. Without it, only the counts and the omitted text are missing. */
  wholes: (ParsedFile | undefined)[];
}

/** Spares a second upload or download when only the question, target or budget has changed. */
const wholeFiles = new WeakMap<Source, { settings: string; parsed: ParsedFile }>();

async function readWhole(
  client: AttacheClient,
  source: Source,
  { draft, sha256, signal }: { draft: Draft; sha256: string | null; signal: AbortSignal },
): Promise<ParsedFile | undefined> {
  const options = { ocr: draft.ocr, pictures: draft.pictures };
  const settings = JSON.stringify(options);
  const known = wholeFiles.get(source);
  if (known?.settings === settings && known.parsed.sha256 === sha256) return known.parsed;
  const { file_url, ...fields } = fileObjectOf(source);
  const parsed = await client
    .parse(source.upload ?? { file_url }, { ...fields, options, signal })
    .catch(() => undefined);
  // A URL may give other bytes the second time, or none.
  if (parsed?.sha256 !== sha256) return undefined;
  wholeFiles.set(source, { settings, parsed });
  return parsed;
}

export async function runDraft(
  client: AttacheClient,
  draft: Draft,
  signal: AbortSignal,
): Promise<Outcome> {
  const { sources } = draft;
  const uploads = sources.flatMap(({ name, upload }) => (upload ? [[name, upload] as const] : []));
  await checkUnchanged(uploads.map(([, upload]) => upload));
  const prepared = await client.prepare(requestOf(draft), { uploads, signal });
  const wholes = prepared.attachments.map(({ status, sha256 }, at) => {
    const source = sources[at];
    return source && status !== "failed"
      ? readWhole(client, source, { draft, sha256, signal })
      : undefined;
  });
  return { draft, prepared, wholes: await Promise.all(wholes) };
}

/** The names of a source's sheets, which a run tells while none is picked. */
export function sheetsOf(source: Source, outcome: Outcome | undefined): string[] {
  if (source.sheets) return source.sheets.all;
  const at = outcome?.draft.sources.findIndex(
    ({ name, sheets }) => name === source.name && !sheets,
  );
  const sections = outcome?.wholes[at ?? -1]?.sections ?? [];
  return [...new Set(sections.flatMap(({ kind, name }) => (kind === "sheet" && name) || []))];
}
