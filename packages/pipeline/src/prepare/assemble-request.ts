import {
  type Conversation,
  checkRequestSize,
  convert,
  countableContent,
  type ImageInfo,
  type Placement,
  placeFiles,
  unreadableNotice,
  wrapBody,
} from "@attache/converter";
import { type AttachmentReport, tooLarge, type Warning } from "@attache/protocol";
import type { Context } from "../context.ts";
import { required } from "../records/records.ts";
import type { AssembledRequest } from "./assembled-request.ts";
import { loadFiles, type ReadableFile, type UnreadableFile } from "./load-files.ts";
import { failureAt, type ResolvedAttachment, reportOf } from "./resolved-attachment.ts";
import { placeholderOf, type Slot, splitAtSlots } from "./template.ts";

interface FilledSlot {
  slot: Slot;
  bytes: Buffer;
}

/** A request in both its forms: the template to store, and the bytes to send. */
export interface Assembly {
  assembled: AssembledRequest;
  /** The bytes of `framedPieces(assembled)`. */
  chunks: Buffer[];
  /** One for each of `providerRequestsOf(assembled)`. */
  requests: {
    bytes: number;
    /** The provider request with placeholders in it, for checks on its shape. */
    outline: Record<string, unknown>;
  }[];
}

type Images = Map<string, ImageInfo & { base64: string }>;

async function slotImages(
  { texts }: Context,
  conversation: Conversation,
  attachments: ResolvedAttachment[],
  slots: FilledSlot[],
): Promise<Images> {
  const images: Images = new Map();
  const references = conversation.images.filter((image) => image.needsBytes);
  for (const [index, { param }] of references.entries()) {
    const { id, outcome, key, imageBytes } = required(attachments[index]);
    const error = failureAt(param, "The image", outcome);
    if (error) throw error;
    const bytes = imageBytes
      ? Buffer.from(imageBytes.toString("base64"), "latin1")
      : await texts.slotBytes(key, { attachment: id });
    images.set(param, { ...required(outcome.image), base64: placeholderOf(slots.length) });
    slots.push({ slot: { attachment: id }, bytes });
  }
  return images;
}

function noticeOf({ name, error }: UnreadableFile): string {
  return unreadableNotice(name, error.toJSON());
}

function noticeWarning({ param, error }: UnreadableFile): Warning {
  return { code: "file_unreadable", message: `A note stands in for ${error.message}`, param };
}

/** The tokens of everything but the files' text: exact where a budget depends on them. */
async function tokensBesideFiles(
  { tokens }: Context,
  conversation: Conversation,
  images: Images,
  notices: string[],
): Promise<number> {
  const { texts, fixedTokens } = countableContent(conversation, images);
  const { max_input_tokens, max_file_tokens } = conversation.options;
  const all = [...texts, ...notices];
  const counts = await (max_input_tokens || max_file_tokens
    ? tokens.count(all)
    : tokens.estimate(all));
  return counts.reduce((sum, count) => sum + count, fixedTokens);
}

async function slotFile(
  { texts }: Context,
  { name, attachment, document }: ReadableFile,
  { view }: Placement,
  slots: FilledSlot[],
): Promise<string> {
  const slot = { attachment: attachment.id, view };
  slots.push({ slot, bytes: await texts.slotBytes(attachment.key, slot, document) });
  return wrapBody(name, placeholderOf(slots.length - 1));
}

/** Builds the provider request. `attachments` has one entry for each need of the conversation. */
export async function assembleRequest(
  context: Context,
  conversation: Conversation,
  attachments: ResolvedAttachment[],
): Promise<Assembly> {
  const { target, model, options } = conversation;
  const slots: FilledSlot[] = [];
  const files = await loadFiles(context, conversation, attachments);
  const images = await slotImages(context, conversation, attachments.slice(files.length), slots);
  const unreadable = files.filter((file) => "error" in file);
  const spent = await tokensBesideFiles(context, conversation, images, unreadable.map(noticeOf));
  const placements = await placeFiles(
    files.filter((file) => "document" in file),
    { total: options.max_input_tokens, perFile: options.max_file_tokens, spent },
    (texts) => context.tokens.count(texts),
  );

  const fileTexts = new Map<string, string>();
  const reports: AttachmentReport[] = [];
  let placed = 0;
  for (const file of files) {
    const { param, name, attachment } = file;
    if ("error" in file) {
      fileTexts.set(param, noticeOf(file));
      reports.push(reportOf(param, name, attachment.outcome, file));
    } else {
      const placement = required(placements[placed++]);
      fileTexts.set(param, await slotFile(context, file, placement, slots));
      const { document } = file;
      reports.push(reportOf(param, name, attachment.outcome, { document, placement }));
    }
  }

  const inputTokens = placements.reduce((sum, placement) => sum + placement.tokens, spent);
  const { request, warnings } = convert(conversation, { files: fileTexts, images, inputTokens });
  const parts = splitAtSlots(JSON.stringify(request), slots);
  const chunks = parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part.bytes));
  const bytes = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  const { limits } = context.settings;
  if (bytes > limits.preparedBytes) throw tooLarge("The prepared request", "preparedBytes", limits);
  checkRequestSize(target, bytes);
  const assembled: AssembledRequest = {
    target,
    model,
    pieces: parts.map((part) => (typeof part === "string" ? part : part.slot)),
    attachments: reports,
    warnings: [...unreadable.map(noticeWarning), ...warnings],
    inputTokens,
  };
  return { assembled, chunks, requests: [{ bytes, outline: request }] };
}
