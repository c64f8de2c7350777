import type { Context } from "../context.ts";
import type { Piece, Slot } from "../prepare/template.ts";
import { required } from "../records/records.ts";
import type { FoundBatch } from "./find-batch.ts";
import { BLOCK_BYTES, HeldText } from "./held-text.ts";
import { readAhead } from "./read-ahead.ts";

const TEXTS_AHEAD = 4;

/** Neighbouring pieces that need only one text, which goes between each two `literals`. */
interface OneText {
  slot?: Slot;
  literals: string[];
}

async function* splitByText(groups: AsyncIterable<Piece[]>): AsyncGenerator<OneText> {
  for await (const pieces of groups) {
    let literals = [""];
    let slot: Slot | undefined;
    for (const piece of pieces) {
      if (typeof piece === "string") {
        literals[literals.length - 1] += piece;
        continue;
      }
      if (slot && piece !== slot && JSON.stringify(piece) !== JSON.stringify(slot)) {
        yield { slot, literals };
        literals = [""];
      }
      slot = piece;
      literals.push("");
    }
    yield { slot, literals };
  }
}

/** The bytes of each group's pieces. A few texts are read ahead, so that the reader need not wait. */
export async function* renderPieces(
  { texts, store }: Context,
  { keys }: FoundBatch,
  groups: AsyncIterable<Piece[]>,
): AsyncGenerator<Buffer> {
  const loaded = readAhead(splitByText(groups), TEXTS_AHEAD, async ({ slot, literals }) => {
    const text = slot && new HeldText(() => texts.slotBytes(keys.document(slot.attachment), slot));
    return { text: await text?.load(), literals };
  });
  let block: Buffer[] = [];
  let blockBytes = 0;
  function add(part: Buffer): number {
    block.push(part);
    blockBytes += part.length;
    return part.length;
  }
  function takeBlock(): Buffer {
    const whole = block.length === 1 ? (block[0] as Buffer) : Buffer.concat(block, blockBytes);
    block = [];
    blockBytes = 0;
    return whole;
  }
  for await (const { text, literals } of loaded) {
    for (const [index, literal] of literals.entries()) {
      for (let offset = 0, isWhole = index === 0; text && !isWhole; offset += BLOCK_BYTES) {
        isWhole = add(await text.blockAt(offset)) < BLOCK_BYTES;
        if (blockBytes >= BLOCK_BYTES) yield takeBlock();
      }
      add(Buffer.from(literal));
      if (blockBytes >= BLOCK_BYTES) yield takeBlock();
    }
    text?.release();
  }
  // A batch erased meanwhile has no settlements, which must not pass for a whole answer.
  required(await store.stat(keys.batch));
  if (blockBytes > 0) yield takeBlock();
}
