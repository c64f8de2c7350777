import { Readable } from "node:stream";
import type { Context } from "../context.ts";
import type { Piece, Slot } from "../prepare/template.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { required } from "../records/records.ts";
import type { FoundBatch } from "./find-batch.ts";
import { readSettledRequests, type SettledRequest } from "./read-chunk.ts";

const BLOCK_BYTES = 256 * 1024;
const CHUNKS_AHEAD = 2;
const TEXTS_AHEAD = 4;

type PiecesOf = (request: SettledRequest, chunk: number) => Piece[];

/** Neighbouring pieces that need only one text, which goes between each two `literals`. */
interface Stretch {
  slot?: Slot;
  literals: string[];
}

function* stretchesOf(pieces: Piece[]): Generator<Stretch> {
  let literals = [""];
  let slot: Slot | undefined;
  for (const piece of pieces) {
    if (typeof piece === "string") {
      literals[literals.length - 1] += piece;
      continue;
    }
    if (slot && JSON.stringify(piece) !== JSON.stringify(slot)) {
      yield { slot, literals };
      literals = [""];
    }
    slot = piece;
    literals.push("");
  }
  yield { slot, literals };
}

function bytesOfSlot({ texts }: Context, keys: OwnerKeys, slot: Slot): Promise<Buffer> {
  return texts.slotBytes(keys.document(slot.attachment), slot);
}

async function fill(context: Context, keys: OwnerKeys, stretch: Stretch): Promise<Buffer[]> {
  const text = stretch.slot && (await bytesOfSlot(context, keys, stretch.slot));
  return stretch.literals.flatMap((literal, index) =>
    text && index > 0 ? [text, Buffer.from(literal)] : [Buffer.from(literal)],
  );
}

/**
 * The bytes of the pieces that `piecesOf` gives for each settled request of these chunks, in order.
 * A few records and texts are read ahead, so that the reader does not wait for the store.
 */
export async function* renderChunks(
  context: Context,
  { keys }: FoundBatch,
  { first, last }: { first: number; last: number },
  piecesOf: PiecesOf,
): AsyncGenerator<Buffer> {
  const chunks = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const filled: AsyncIterable<Buffer[]> = Readable.from(chunks)
    .map(async (chunk) => [chunk, await readSettledRequests(context, keys, chunk)], {
      concurrency: CHUNKS_AHEAD,
    })
    .flatMap(([chunk, requests]: [number, SettledRequest[]]) =>
      stretchesOf(requests.flatMap((request) => piecesOf(request, chunk))),
    )
    .map((stretch) => fill(context, keys, stretch), { concurrency: TEXTS_AHEAD });

  let block: Buffer[] = [];
  let blockBytes = 0;
  for await (const parts of filled) {
    for (const part of parts) {
      block.push(part);
      blockBytes += part.length;
      if (blockBytes < BLOCK_BYTES) continue;
      yield Buffer.concat(block, blockBytes);
      block = [];
      blockBytes = 0;
    }
  }
  // A batch erased meanwhile has no settlements, which must not pass for a whole answer.
  required(await context.store.stat(keys.batch));
  if (blockBytes > 0) yield Buffer.concat(block, blockBytes);
}
