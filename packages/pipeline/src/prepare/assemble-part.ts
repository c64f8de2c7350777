import {
  type Conversation,
  convert,
  type FittedRequest,
  type ImageInfo,
  type ShownPicture,
  showFile,
  unreadableNotice,
} from "@attache/converter";
import type { AttachmentReport, Warning } from "@attache/protocol";
import { required } from "../records/records.ts";
import type { AssembledPart } from "./assembled-request.ts";
import type { ReadableFile, UnreadableFile } from "./load-files.ts";
import { reportOf } from "./resolved-attachment.ts";
import { placeholderOf, type Slot, splitAtSlots } from "./template.ts";

/** What all the parts of a request share. */
export interface Ingredients {
  conversation: Conversation;
  files: (ReadableFile | UnreadableFile)[];
  /** Their `base64` is a placeholder. */
  images: ReadonlyMap<string, ImageInfo & { base64: string }>;
  /** What each placeholder stands for. Every part adds its own. */
  slots: Slot[];
}

export interface WrittenPart {
  part: AssembledPart;
  /** The provider request with placeholders in it. */
  outline: Record<string, unknown>;
  warnings: Warning[];
}

export function noticeOf({ name, error }: UnreadableFile): string {
  return unreadableNotice(name, error.toJSON());
}

export function addSlot(slots: Slot[], slot: Slot): string {
  return placeholderOf(slots.push(slot) - 1);
}

/** One provider request, with a slot wherever a file's text or an image goes. */
export function assemblePart(
  { conversation, files, images, slots }: Ingredients,
  { placements, inputTokens }: FittedRequest,
): WrittenPart {
  const texts = new Map<string, string>();
  const pictures = new Map<string, ShownPicture[]>();
  let placed = 0;
  const attachments = files.map((file): AttachmentReport => {
    const {
      param,
      name,
      attachment: { id: attachment, outcome },
    } = file;
    if ("error" in file) {
      texts.set(param, noticeOf(file));
      return reportOf(param, name, outcome, file);
    }
    const placement = required(placements[placed++]);
    const { view } = placement;
    const shown = showFile(file, placement, {
      text: (range) => addSlot(slots, range ? { attachment, view, range } : { attachment, view }),
      base64: (picture) => addSlot(slots, { attachment, picture }),
    });
    texts.set(param, shown.text);
    if (shown.pictures.length > 0) pictures.set(param, shown.pictures);
    return reportOf(param, name, outcome, { document: file.document, placement });
  });
  const { request, warnings } = convert(conversation, {
    files: texts,
    pictures,
    images,
    inputTokens,
  });
  const pieces = splitAtSlots(JSON.stringify(request), slots);
  return { part: { pieces, attachments, inputTokens }, outline: request, warnings };
}
