import {
  type Conversation,
  checkRequestSize,
  distinctWarnings,
  fitRequest,
  type ImageInfo,
} from "@attache/converter";
import { type AttachmentReport, tooLarge, type Warning } from "@attache/protocol";
import { createPacer } from "../pacer.ts";
import { required } from "../records/records.ts";
import { addSlot, assemblePart, noticeOf, type WrittenPart } from "./assemble-part.ts";
import type { AssembledPart, AssembledRequest } from "./assembled-request.ts";
import { Filling } from "./filling.ts";
import { framedPieces } from "./frame-prepared.ts";
import { loadFiles, type UnreadableFile } from "./load-files.ts";
import type { PrepareContext } from "./prepare-context.ts";
import { failureAt, type ResolvedAttachment } from "./resolved-attachment.ts";
import type { Slot } from "./template.ts";

/** A request in both its forms: the template to store, and the bytes to send. */
export interface Assembly {
  assembled: AssembledRequest;
  /** The bytes of `framedPieces(assembled)`, which a batch never needs. */
  chunks(): Buffer[];
  /** One for each of `providerRequestsOf(assembled)`. */
  requests: {
    bytes: number;
    /** The provider request with placeholders in it, for checks on its shape. */
    outline: Record<string, unknown>;
  }[];
}

/** `attachments` has one entry for each image that needs its bytes. */
function slotImages(conversation: Conversation, attachments: ResolvedAttachment[], slots: Slot[]) {
  const images = new Map<string, ImageInfo & { base64: string }>();
  const references = conversation.images.filter((image) => image.needsBytes);
  for (const [index, { param }] of references.entries()) {
    const { id, outcome } = required(attachments[index]);
    const error = failureAt(param, "The image", outcome);
    if (error) throw error;
    images.set(param, { ...required(outcome.image), base64: addSlot(slots, { attachment: id }) });
  }
  return images;
}

function noticeWarning({ param, error }: UnreadableFile): Warning {
  return { code: "file_unreadable", message: `A note stands in for ${error.message}`, param };
}

/** The reports and tokens of all the parts together. */
function sumOfParts(parts: AssembledPart[]): AssembledPart {
  const attachments = required(parts[0]).attachments.map((report, index): AttachmentReport => {
    const all = parts.map((part) => required(part.attachments[index]));
    const tokens = all.reduce((sum, each) => sum + each.tokens, 0);
    const warnings = distinctWarnings(all.flatMap((each) => each.warnings));
    return { ...report, tokens, warnings, kept: undefined };
  });
  const inputTokens = parts.reduce((sum, part) => sum + part.inputTokens, 0);
  return { pieces: [], attachments, inputTokens };
}

function joinParts(
  { target, model }: Conversation,
  written: WrittenPart[],
  notices: Warning[],
): AssembledRequest {
  const { part, warnings } = required(written[0]);
  if (written.length === 1) return { target, model, ...part, warnings: [...notices, ...warnings] };
  const parts = written.map((each) => each.part);
  const message = `The files do not fit one request, so there are ${parts.length} \`parts\`. Send each of them.`;
  const all = [
    ...notices,
    { code: "request_split", message },
    ...written.flatMap((each) => each.warnings),
  ];
  return { target, model, ...sumOfParts(parts), warnings: distinctWarnings(all), parts };
}

/** Builds the provider request. `attachments` are in the order of `listMentions`. */
export async function assembleRequest(
  context: PrepareContext,
  conversation: Conversation,
  attachments: ResolvedAttachment[],
): Promise<Assembly> {
  const { tokens, settings } = context;
  const { limits } = settings;
  const slots: Slot[] = [];
  const files = await loadFiles(context, conversation, attachments);
  const images = slotImages(conversation, attachments.slice(files.length), slots);
  const readable = files.filter((file) => "document" in file);
  const unreadable = files.filter((file) => "error" in file);
  const fitted = await fitRequest(
    conversation,
    { files: readable, notices: unreadable.map(noticeOf), images },
    { ...tokens, mostBytes: limits.preparedBytes },
  );

  const filling = new Filling(context, attachments, readable);
  const written: WrittenPart[] = [];
  const requests: Assembly["requests"] = [];
  const pace = createPacer();
  let allBytes = 0;
  for (const request of fitted) {
    const each = assemblePart({ conversation, files, images, slots }, request);
    const bytes = await filling.measure(each.part.pieces);
    allBytes += bytes;
    if (allBytes > limits.preparedBytes)
      throw tooLarge("The prepared request", "preparedBytes", limits);
    checkRequestSize(conversation.target, bytes);
    written.push(each);
    requests.push({ bytes, outline: each.outline });
    if (written.length < fitted.length) await pace();
  }
  const assembled = joinParts(conversation, written, unreadable.map(noticeWarning));
  return { assembled, chunks: () => filling.chunksOf(framedPieces(assembled)), requests };
}
