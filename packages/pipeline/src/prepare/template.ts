import { randomBytes } from "node:crypto";
import type { View } from "@attache/converter";

/** An attachment's place in a serialised request: a file's text or picture, or an image's base64. */
export interface Slot {
  attachment: string;
  view?: View;
  /** Where pictures interrupt the View's text: the offsets of the piece that stands here. */
  range?: [start: number, end?: number];
  /** The key of one of the Document's pictures. */
  picture?: string;
}

/** Serialised JSON with slots, so that a text is stored and escaped once, not once per request. */
export type Piece = string | Slot;

// Never stored or sent, so no caller can know it and write it into a message.
const FENCE = randomBytes(12).toString("hex");

/** Stands for the slot with this index while a request is converted. */
export function placeholderOf(index: number): string {
  return `${FENCE}${index}${FENCE}`;
}

/** Splits serialised JSON at its placeholders. */
export function splitAtSlots<Filling>(json: string, slots: Filling[]): (string | Filling)[] {
  return json.split(FENCE).map((part, at) => (at % 2 ? (slots[Number(part)] as Filling) : part));
}

/** The pieces of a request after a change to its shape, which leaves each slot inside a string. */
export function rewritePieces(
  pieces: Piece[],
  rewrite: (request: Record<string, unknown>) => unknown,
): Piece[] {
  const json = pieces.map((piece, at) => (typeof piece === "string" ? piece : placeholderOf(at)));
  return splitAtSlots(JSON.stringify(rewrite(JSON.parse(json.join("")))), pieces);
}
