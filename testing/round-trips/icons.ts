import sharp from "sharp";
import { MARKS } from "./known-document.ts";

const SHAPES = {
  [MARKS.tick]: '<path fill="#173" d="M2 13 L4.5 10.5 L9 15 L19.5 4 L22 6.5 L9 20 Z"/>',
  [MARKS.cross]:
    '<path stroke="#b22" stroke-width="3" stroke-linecap="round" d="M5 5 L19 19 M19 5 L5 19"/>',
};

/** Each mark as a drawing, and as the address of a small image. */
export const ICONS = new Map<string, { svg: string; image: string }>();
for (const [mark, shape] of Object.entries(SHAPES)) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${shape}</svg>`;
  const png = await sharp(Buffer.from(svg)).png().toBuffer();
  ICONS.set(mark, { svg, image: `data:image/png;base64,${png.toString("base64")}` });
}
