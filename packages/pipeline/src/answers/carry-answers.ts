import { answerOf, questionIdentity, type Row } from "@attache/answers";
import { type Answer, questionIdOf } from "@attache/protocol";
import { NOT_BEGUN } from "../batches/run-state.ts";
import type { Context } from "../context.ts";
import type { Asked } from "../records/asked.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import { required } from "../records/records.ts";
import { storeFedAnswers } from "../upgrade/second-format.ts";
import { appendToFeed } from "./answer-log.ts";
import { isAnswered, readSet } from "./answer-sets.ts";
import type { EarlierBatch } from "./earlier-batch.ts";
import { readReviews } from "./reviews.ts";
import { copyShelf } from "./shelves.ts";

const ROWS_AT_ONCE = 100;

/** Equal for forms under which a question about a text has the same answer. */
function settingsOf({ form: { system, options = {} }, inquiry }: Asked): string {
  const { cache: _cache, ...deciding } = options;
  return JSON.stringify([inquiry.model, system, Object.entries(deciding).sort()]);
}

/** Where a row has several files, its answers name them by their indexes. */
function filesOf({ files }: Asked, row: Row): string {
  return JSON.stringify(row.files.map(({ index, name }) => [files[index]?.path, name && index]));
}

/**
 * Gives a new batch what the earlier one knows. An answer stays where its row, question and settings
 * are the same. Every row keeps its paid calls, so the others cost only what is new about them.
 */
export async function carryAnswers(
  context: Context,
  earlier: EarlierBatch,
  { keys, asked, unchanged }: { keys: OwnerKeys; asked: Asked; unchanged: Set<string> },
): Promise<void> {
  const { records, store } = context;
  await storeFedAnswers(context, earlier.keys, earlier.state.progress);
  const reviews = await readReviews(context, earlier);
  const rowByName = new Map(earlier.asked.rows.map(({ name }, at) => [name, at]));
  const identities = earlier.asked.inquiry.questions.map(questionIdentity);
  const columns = asked.inquiry.questions.map((each) => identities.indexOf(questionIdentity(each)));
  const isAskedAlike = settingsOf(asked) === settingsOf(earlier.asked);
  const written: string[] = [];

  async function carryRow([index, row]: [number, Row]): Promise<Answer[]> {
    const before = rowByName.get(row.name);
    if (before === undefined) return [];
    await copyShelf(context, earlier.keys.shelf(before), keys.shelf(index));
    const isSame =
      isAskedAlike &&
      filesOf(asked, row) === filesOf(earlier.asked, required(earlier.asked.rows[before])) &&
      row.files.every((file) => unchanged.has(required(asked.files[file.index]).path));
    const old = isSame ? await readSet(context, earlier, before) : [];
    const lines: (Answer | null)[] = [];
    for (const [at, column] of columns.entries()) {
      const line = isAnswered(old[column]) ? (old[column] as Answer) : undefined;
      lines.push(line ? relabelled(line, index, at) : null);
      const review = reviews.get(questionIdOf(before, column));
      // Nobody has seen the answer that a cell will get when it is asked again.
      const carried = review && {
        ...review,
        confirmed: review.confirmed && (line !== undefined || (isSame && "answer" in review)),
      };
      if (!carried || !(carried.confirmed || carried.note || "answer" in carried)) continue;
      written.push(keys.review(questionIdOf(index, at)));
      await records.write(keys.review(questionIdOf(index, at)), carried);
    }
    if (lines.some(Boolean)) {
      written.push(keys.answers(index));
      await records.write(keys.answers(index), lines);
    }
    return lines.filter((line) => line !== null);
  }

  function relabelled(line: Answer, index: number, at: number): Answer {
    const {
      custom_id: _id,
      file: name,
      question: _question,
      name: _name,
      type: _type,
      ...verdict
    } = line;
    return answerOf(asked.inquiry, { index, name }, at, verdict);
  }

  const progress = { ...NOT_BEGUN, isCounted: true };
  const rows = [...asked.rows.entries()];
  while (rows.length > 0) {
    const lines = (await mapStored(rows.splice(0, ROWS_AT_ONCE), carryRow)).flat();
    progress.feedPages = await appendToFeed(context, keys, progress.feedPages, lines);
    progress.succeeded += lines.length;
  }
  await records.write(keys.runProgress, progress);
  await records.write(keys.run, { number: 0, maxCost: earlier.state.run.maxCost });
  await store.sync([...written, keys.runProgress, keys.run]);
}
