import type { FileSource, Parsed, ParseOptions } from "@attache/parser";
import type { LimitFunction } from "p-limit";
import type { PipelineSettings } from "../context.ts";
import { readPlan } from "../groups/read-plan.ts";
import { type CacheEntries, cacheEntriesOf } from "../intake/parse-cache.ts";
import type { Attachment, Content, Outcome } from "../records/attachment.ts";
import { cacheKey, OwnerKeys } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { required, undefinedIfDamaged } from "../records/records.ts";
import { StoredDocument } from "../records/stored-document.ts";
import type { GroupWork } from "./group-work.ts";
import { readSecrets } from "./read-secrets.ts";
import type { WorkerContext } from "./worker-context.ts";

/** What is needed to parse an attachment whose bytes are in the store. */
export interface ParseInput {
  attachment: Attachment;
  options: ParseOptions;
  cacheEntries?: CacheEntries;
}

/** One file's wait for a parser, which can be called off until `onStart`. */
export interface ParserWait {
  signal: AbortSignal;
  onStart?(): void;
  /** Holds back the files of a job that would only wait in line for a parser. */
  limit?: LimitFunction;
}

export function parseInputOf(
  settings: PipelineSettings,
  attachment: Attachment,
  content: Content,
  password?: string,
): ParseInput {
  const { limits, ocrDataDirectory } = settings;
  const { encoding, ocr, pictures, pages } = attachment;
  const ocrLanguages = attachment.ocrLanguages?.split(/[,+] ?/) ?? settings.ocrLanguages;
  const filename = content.hint ? `file.${content.hint}` : "file";
  const chosen = { filename, password, encoding, ocr, pictures, pages };
  return {
    attachment,
    options: { ...chosen, ocrLanguages, ocrDataDirectory, limits },
    cacheEntries: cacheEntriesOf(settings, attachment, content, password),
  };
}

/** One for each of the task's attachments that is still open. */
export async function readParseInputs(work: GroupWork): Promise<ParseInput[]> {
  const { context, owner, keys } = work;
  const secrets = await readSecrets(work);
  const plan = owner.kind === "batch" ? await readPlan(context, keys) : undefined;
  return work.openAttachments.map((written) => {
    const { pages, cache } = plan?.amended[written.id] ?? written;
    const content = required(written.content ?? work.downloadOf(written)?.content);
    const password = secrets[written.id]?.password;
    return parseInputOf(context.settings, { ...written, pages, cache }, content, password);
  });
}

export async function parseInChild(
  { store, pool, telemetry }: WorkerContext,
  owner: Owner,
  { attachment, options }: ParseInput,
  { signal, onStart }: ParserWait,
): Promise<Parsed> {
  const key = new OwnerKeys(owner).bytes(attachment.id);
  const path = store.localPath(key);
  const file: FileSource = path ? { path } : { bytes: required(await store.get(key)) };
  let startedAt: number | undefined;
  const parsed = await pool.parse(file, options, {
    signal,
    urgent: owner.kind === "call",
    onStart() {
      startedAt ??= performance.now();
      onStart?.();
    },
  });
  telemetry.parsed(parsed.format, (performance.now() - (startedAt ?? 0)) / 1000);
  return parsed;
}

/** Stores a Document and ends its attachment. One that an earlier job has stored stands. */
export async function endWithDocument(
  work: GroupWork,
  attachment: Attachment,
  outcome: Outcome,
  document: StoredDocument,
  cacheEntries: string[] = [],
): Promise<void> {
  const { store } = work.context;
  const key = work.keys.document(attachment.id);
  await work.gather();
  work.signal.throwIfAborted();
  if (!(await store.create(key, document.bytes))) {
    const first = await StoredDocument.read(store, key).catch(undefinedIfDamaged);
    // It may lack pages that OCR lost by chance, and is then not for the cache.
    if (first) return work.end(attachment, outcome, first);
    await store.put(key, document.bytes);
  }
  for (const entry of cacheEntries) await store.copy(key, cacheKey(work.owner.tenant, entry));
  work.end(attachment, outcome, document);
}
