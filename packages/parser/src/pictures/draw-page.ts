import { LiteParse, type PageOrientationCorrection } from "@llamaindex/liteparse";

const POINTS_PER_INCH = 72;

export interface PdfFile {
  bytes: Buffer;
  password?: string;
}

function configFor({ password }: PdfFile) {
  return { ocrEnabled: false, quiet: true, password } as const;
}

/** liteparse hands bytes that start with anything else to LibreOffice, to be converted. */
function fromHeader({ bytes }: PdfFile): Buffer {
  const start = bytes.indexOf("%PDF-");
  if (start < 0) throw new RangeError("The file is no PDF.");
  return bytes.subarray(start);
}

/** In points. */
export async function measurePage(
  file: PdfFile,
  page: number,
): Promise<{ width: number; height: number }> {
  const parser = new LiteParse({ ...configFor(file), targetPages: String(page) });
  const { width = 0, height = 0 } = (await parser.parse(fromHeader(file))).pages[0] ?? {};
  return { width, height };
}

/** A PNG of one page of a PDF, turned back by `turn`, with `scale` pixels to the point. */
export async function drawPage(
  file: PdfFile,
  { number, turn = 0 }: { number: number; turn?: number },
  scale: number,
): Promise<Buffer> {
  const correction = { page: number, angle: turn } as PageOrientationCorrection;
  const parser = new LiteParse({
    ...configFor(file),
    dpi: POINTS_PER_INCH * scale,
    pageOrientationCorrections: turn === 0 ? [] : [correction],
  });
  const [screenshot] = await parser.screenshot(fromHeader(file), [number]);
  if (!screenshot) throw new RangeError("The PDF has no such page.");
  return screenshot.imageBuffer;
}
