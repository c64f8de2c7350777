import { AttacheError, type Opening } from "@attache/protocol";
import { type FoundBatch, openBatch } from "../batches/find-batch.ts";
import { readAsked, readOutcomes } from "../batches/read-asked.ts";
import { type RunState, readRunState } from "../batches/run-state.ts";
import type { Context } from "../context.ts";
import type { Asked } from "../records/asked.ts";
import type { Attachment, Outcome } from "../records/attachment.ts";
import { required } from "../records/records.ts";

/** A file as an earlier batch has it. */
export interface EarlierFile {
  path: string;
  /** Absent where format 2 had none. */
  attachment?: Attachment;
  /** Absent if a cancel left it unread. */
  outcome?: Outcome;
  /** The password is known only of a file that was not read. */
  opening: Opening;
}

/** The batch that the question form names in `from`. */
export interface EarlierBatch extends FoundBatch {
  asked: Asked;
  state: RunState;
  files: EarlierFile[];
}

export async function openEarlierBatch(
  context: Context,
  tenant: string,
  id: string,
): Promise<EarlierBatch> {
  const { records, store } = context;
  try {
    const batch = await openBatch(context, tenant, id);
    const { keys, record } = batch;
    const asked = await readAsked(context, batch);
    const state = await readRunState(context, batch);
    // Replies that came after the copy would be paid for twice.
    if (state.isRunning || !(await store.stat(keys.end)))
      throw new AttacheError("conflict", "That batch is still at work. Wait, or cancel it first.");
    const attachments = new Map<string, Pick<EarlierFile, "attachment" | "opening">>();
    for (let group = 0; group < record.chunks; group++) {
      const secrets = await records.read(keys.secrets(group));
      for (const attachment of required(await records.read(keys.group(group))).attachments) {
        const opening = {
          encoding: attachment.encoding,
          password: secrets?.[attachment.id]?.password,
        };
        attachments.set(attachment.id, { attachment, opening });
      }
    }
    const outcomes = await readOutcomes(context, batch, asked.files);
    const files = asked.files.map((file, at) => ({
      path: file.path,
      outcome: outcomes[at]?.error?.code === "cancelled" ? undefined : outcomes[at],
      ...("attachment" in file ? required(attachments.get(file.attachment)) : { opening: {} }),
    }));
    return { ...batch, asked, state, files };
  } catch (error) {
    throw error instanceof AttacheError ? error.at("from") : error;
  }
}
