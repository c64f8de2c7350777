import { WHITE } from "../../../model/visibility.ts";
import type { Font, FontChange } from "./cell-look.ts";

// What XLS and XLSB store alike.

const STRUCK = 0x08;
const PATTERN = { none: 0, solid: 1 } as const;
export const FONT_CHANGE_BYTES = 4;

export function binaryFont(flags: number, script: number): Font {
  return { struck: (flags & STRUCK) !== 0, raised: script === 1, lowered: script === 2 };
}

export function binaryFill(pattern: number, color: string | undefined): string | undefined {
  if (pattern === PATTERN.none) return WHITE;
  return pattern === PATTERN.solid ? color : undefined;
}

export function fontChanges(data: Buffer, fonts: readonly Font[]): FontChange[] {
  return Array.from({ length: Math.floor(data.length / FONT_CHANGE_BYTES) }, (_, index) => [
    data.readUInt16LE(index * FONT_CHANGE_BYTES),
    fonts[data.readUInt16LE(index * FONT_CHANGE_BYTES + 2)],
  ]);
}

const ALIGNED_RIGHT = 3;

/** A cell's indent from the left. The low bits of `alignment` say which side it keeps to. */
export function binaryIndent(alignment: number, indent: number): number {
  return (alignment & 7) === ALIGNED_RIGHT ? 0 : indent;
}
