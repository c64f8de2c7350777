import { required } from "../records/records.ts";
import type { ReadableFile } from "./load-files.ts";
import type { PrepareContext } from "./prepare-context.ts";
import type { ResolvedAttachment } from "./resolved-attachment.ts";
import type { Piece, Slot } from "./template.ts";

/** The bytes of one request's slots, each made once however many parts hold it. */
export class Filling {
  readonly #texts: PrepareContext["texts"];
  readonly #attachments: Map<string, ResolvedAttachment>;
  readonly #bytes = new Map<Slot, Buffer>();

  constructor({ texts }: PrepareContext, attachments: ResolvedAttachment[], files: ReadableFile[]) {
    const loaded = files.map(({ attachment, document }) => ({ ...attachment, document }));
    this.#texts = texts;
    this.#attachments = new Map([...attachments, ...loaded].map((each) => [each.id, each]));
  }

  /** Fills the slots among the pieces, and gives the length of them all. */
  async measure(pieces: Piece[]): Promise<number> {
    let length = 0;
    for (const piece of pieces) {
      length +=
        typeof piece === "string" ? Buffer.byteLength(piece) : (await this.#fill(piece)).length;
    }
    return length;
  }

  /** The slots must have been measured. */
  chunksOf(pieces: Piece[]): Buffer[] {
    return pieces.map((piece) =>
      typeof piece === "string" ? Buffer.from(piece) : required(this.#bytes.get(piece)),
    );
  }

  async #fill(slot: Slot): Promise<Buffer> {
    const { key, imageBytes, document } = required(this.#attachments.get(slot.attachment));
    const bytes =
      this.#bytes.get(slot) ??
      (imageBytes
        ? Buffer.from(imageBytes.toString("base64"), "latin1")
        : await this.#texts.slotBytes(key, slot, document));
    this.#bytes.set(slot, bytes);
    return bytes;
  }
}
