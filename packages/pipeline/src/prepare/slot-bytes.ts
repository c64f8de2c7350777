import { renderBody, type View } from "@attache/excerpt";
import type { Document } from "@attache/protocol";
import { required } from "../records/records.ts";
import type { Slot } from "./template.ts";

/** A text that pictures interrupt fills many slots in a row, and is rendered once for them. */
const lastBodies = new WeakMap<Document, { view: string; body: string }>();

function bodyAround(document: Document, view: View): string {
  const key = JSON.stringify(view);
  const known = lastBodies.get(document);
  const body = known?.view === key ? known.body : renderBody(document, view);
  lastBodies.set(document, { view: key, body });
  return body;
}

/** Whether a Document fills the slot. Any other is an image part's: the base64 of its bytes. */
export function isDocumentSlot({ view, picture }: Slot): boolean {
  return view !== undefined || picture !== undefined;
}

/** What fills a Document's slot, as it stands inside a JSON string. */
export function slotBytes({ view = {}, range, picture }: Slot, document: Document): Buffer {
  if (picture !== undefined) {
    return Buffer.from(required(document.pictures?.[picture]).base64, "latin1");
  }
  const text = range ? bodyAround(document, view).slice(...range) : renderBody(document, view);
  return Buffer.from(JSON.stringify(text)).subarray(1, -1);
}
