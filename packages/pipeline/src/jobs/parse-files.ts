import { AttacheError } from "@attache/protocol";
import pLimit from "p-limit";
import { storeWasAway } from "../groups/failure-of.ts";
import { addTasks, nameOfFiles, type Task } from "../groups/task.ts";
import { tasksOfFiles } from "../groups/tasks-of-group.ts";
import { entriesToFill } from "../intake/parse-cache.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import { forAll } from "./for-all.ts";
import type { GroupWork } from "./group-work.ts";
import { parseFile } from "./parse-file.ts";
import { type ParseInput, readParseInputs } from "./parse-input.ts";
import { continueScans } from "./read-scan.ts";
import { endFromDocument, endWithoutInputs } from "./read-secrets.ts";
import { LONGEST_JOB_MS } from "./worker-context.ts";

/** So that the worker that gave them back is not the first to ask. */
const GIVEN_BACK_DELAY_MS = 100;
// A restart also interrupts innocent files, so this is well above what bad luck reaches.
const MAX_INTERRUPTED_ATTEMPTS = 8;

function addParseTasks(
  { context, owner, group }: GroupWork,
  lists: string[][],
  delayMs?: number,
): Promise<void> {
  const tasks = lists.map((files): Task => ({ kind: "parse", group: group.number, files }));
  return addTasks(context, owner, tasks, { delayMs, rerunIfRunning: delayMs !== undefined });
}

/** A slow job's rest goes back in halves, which spreads heavy files over the workers. */
async function giveBack(work: GroupWork, files: string[], rest: string[]): Promise<void> {
  if (rest.length === files.length) {
    // The same job comes again, and must not take itself for one that was interrupted.
    await work.context.store.remove(work.keys.attempt(nameOfFiles(files), 1));
    return addParseTasks(work, [files], GIVEN_BACK_DELAY_MS);
  }
  const half = Math.ceil(rest.length / 2);
  const halves = [rest.slice(0, half), rest.slice(half)].filter(({ length }) => length > 0);
  return addParseTasks(work, halves, GIVEN_BACK_DELAY_MS);
}

async function parseOrGiveBack(
  work: GroupWork,
  files: string[],
  inputs: ParseInput[],
): Promise<void> {
  const parses = inputs.map((input) => ({ input, controller: new AbortController() }));
  const waiting = new Set(parses);
  // One more than the parsers, so that none waits for the store.
  const limit = pLimit({ concurrency: work.context.parsers + 1, rejectOnClear: true });
  const abortAll = () => {
    for (const { controller } of parses) controller.abort();
    limit.clearQueue();
  };
  let givenBack: Promise<void> | undefined;
  const timer = setTimeout(() => {
    for (const { controller } of waiting) controller.abort();
    limit.clearQueue();
    givenBack = giveBack(
      work,
      files,
      [...waiting].map(({ input }) => input.attachment.id),
    );
    givenBack.catch(() => {});
  }, LONGEST_JOB_MS);
  work.signal.throwIfAborted();
  work.signal.addEventListener("abort", abortAll);
  try {
    await forAll(parses, (parse) =>
      parseFile(work, parse.input, {
        limit,
        signal: parse.controller.signal,
        onStart: () => void waiting.delete(parse),
      }),
    );
  } finally {
    clearTimeout(timer);
    work.signal.removeEventListener("abort", abortAll);
    await givenBack;
  }
}

/** Picks up after an earlier job on this file alone, however far that one came. */
async function repeatParse(work: GroupWork, input: ParseInput): Promise<void> {
  const { context, keys, signal } = work;
  const { store, records } = context;
  const { attachment } = input;
  const { id } = attachment;
  const hasBytes = () => store.stat(keys.bytes(id));
  if (!(await hasBytes())) return endWithoutInputs(work, attachment, hasBytes);
  if (await endFromDocument(work, attachment)) return;
  const stored = await records.read(keys.draft(id)).catch(undefinedIfDamaged);
  if (stored) return continueScans(work, input, stored);
  /** Says whether this number was free. Only an attempt that takes its process down stays counted. */
  async function attempt(count: number): Promise<boolean> {
    if (!(await records.create(keys.attempt(id, count), {}))) return false;
    await parseFile(work, input, { signal }).finally(() => store.remove(keys.attempt(id, count)));
    return true;
  }
  if (await attempt(2)) return;
  await context.suspects(async () => {
    for (let count = 3; count <= MAX_INTERRUPTED_ATTEMPTS; count++)
      if (await attempt(count)) return;
    const message = `The worker stopped ${MAX_INTERRUPTED_ATTEMPTS} times while it held this file. Check its memory, then retry.`;
    work.fail(attachment, new AttacheError("parse_crashed", message));
  });
}

/** The record of a download can be lost with a volume that was away. The job then waits for another. */
async function requireDownloads(work: GroupWork): Promise<void> {
  const { context, owner, group } = work;
  const lacking = work.openAttachments.filter((each) => !each.content && !work.downloadOf(each));
  if (lacking.length === 0) return;
  await addTasks(context, owner, tasksOfFiles(group.number, lacking));
  throw storeWasAway();
}

/** Parses a job's files side by side. After an interruption, each gets a job of its own. */
export async function parseFiles(work: GroupWork, files: string[]): Promise<void> {
  const { context, owner, keys, group, signal } = work;
  await requireDownloads(work);
  const inputs = await readParseInputs(work);
  const [first] = inputs;
  if (!first) return;
  const cacheEntries = inputs.flatMap((input) => entriesToFill(input.cacheEntries));
  const isFirst = await context.records.create(keys.attempt(nameOfFiles(files), 1), {
    cacheEntries,
  });
  if (!isFirst || group.journal.hasGap) {
    if (files.length === 1) return repeatParse(work, first);
    return addParseTasks(
      work,
      inputs.map(({ attachment }) => [attachment.id]),
    );
  }
  await (owner.kind === "call"
    ? parseFile(work, first, { signal })
    : parseOrGiveBack(work, files, inputs));
}
