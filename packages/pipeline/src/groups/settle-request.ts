import { batchFormatOf, readRequest } from "@attache/converter";
import type { Context } from "../context.ts";
import { assembleRequest } from "../prepare/assemble-request.ts";
import { type AssembledRequest, providerRequestsOf } from "../prepare/assembled-request.ts";
import type { ResolvedAttachment } from "../prepare/resolved-attachment.ts";
import type { Defaults } from "../records/batch.ts";
import type { FailedRequest, GroupRequest, RequestSummary, Success } from "../records/group.ts";
import type { Owner } from "../records/owner.ts";
import { required } from "../records/records.ts";
import { failureOf } from "./failure-of.ts";

export type SucceededRequest = AssembledRequest & { customId: string };
export type StoredResult = SucceededRequest | FailedRequest;

export interface SettledRequest {
  index: number;
  success?: Success;
  result: StoredResult;
}

/** A request that has ended. Its result is read, or made, only when it is asked for. */
export interface Entry {
  summary: RequestSummary;
  result(): StoredResult | Promise<StoredResult>;
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** The result of a request whose attachments have all ended. */
export async function settleRequest(
  context: Context,
  owner: Owner,
  { request, defaults }: { request: GroupRequest; defaults: Defaults },
  attachments: ResolvedAttachment[],
): Promise<Omit<SettledRequest, "index">> {
  if ("error" in request) return { result: request };
  const { customId } = request;
  try {
    const conversation = readRequest(request.body, { ...defaults, isValid: true });
    const { assembled, requests } = await assembleRequest(context, conversation, attachments);
    const { target, model } = assembled;
    const format = batchFormatOf(target, conversation.provider);
    let reason: string | undefined;
    const parts = providerRequestsOf(assembled).map(({ suffix, inputTokens }, at) => {
      const { bytes, outline } = required(requests[at]);
      reason ??= format.refusesId(customId + suffix) ?? format.refusesRequest(outline, bytes);
      const frameBytes = Buffer.byteLength(format.frame(customId + suffix).join(""));
      const addedBytes = format.rewrite && bytesOf(format.rewrite(outline)) - bytesOf(outline);
      return { tokens: inputTokens, recordBytes: bytes + frameBytes, addedBytes };
    });
    const success: Success = {
      target,
      model,
      tokens: assembled.inputTokens,
      truncated: assembled.attachments.some(({ status }) => status === "truncated"),
      recordBytes: parts.reduce((sum, { recordBytes }) => sum + recordBytes, 0),
      addedBytes: assembled.parts ? undefined : parts[0]?.addedBytes,
      parts: assembled.parts && parts,
      refused: reason === undefined ? undefined : { custom_id: customId, reason },
    };
    return { result: { customId, ...assembled }, success };
  } catch (error) {
    return { result: { customId, error: failureOf(context, owner, error) } };
  }
}
