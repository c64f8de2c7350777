import { batchFormatOf, readRequest } from "@attache/converter";
import type { Context } from "../context.ts";
import { failureOf } from "../jobs/attachment-work.ts";
import { assembleRequest } from "../prepare/assemble-request.ts";
import type { Outcome } from "../records/attachment.ts";
import type { ManifestEntry, StoredResult, Success } from "../records/batch.ts";
import { required } from "../records/records.ts";
import type { FoundBatch } from "./find-batch.ts";

/** The result of a request whose attachments have all ended. */
export async function settleRequest(
  context: Context,
  { owner, keys, record }: FoundBatch,
  entry: ManifestEntry,
  outcomes: ReadonlyMap<string, Outcome | undefined>,
): Promise<{ result: StoredResult; success?: Success }> {
  if ("error" in entry) return { result: entry };
  const { customId } = entry;
  try {
    const attachments = entry.attachments.map((id) => ({
      id,
      key: keys.document(id),
      outcome: required(outcomes.get(id)),
    }));
    const conversation = readRequest(entry.body, record.defaults);
    const { assembled, requests } = await assembleRequest(context, conversation, attachments);
    const { bytes, outline } = required(requests[0]);
    const { target, model } = assembled;
    const format = batchFormatOf(target);
    const reason = format.refusesId(customId) ?? format.refusesRequest(outline, model);
    const success: Success = {
      target,
      model,
      tokens: assembled.inputTokens,
      truncated: assembled.attachments.some(({ status }) => status === "truncated"),
      recordBytes: bytes + Buffer.byteLength(format.frame(customId).join("")),
      refused: reason === undefined ? undefined : { custom_id: customId, reason },
    };
    return { result: { customId, ...assembled }, success };
  } catch (error) {
    return { result: { customId, error: failureOf(context, owner, error) } };
  }
}
