import { signatureOf } from "../detect/signature.ts";
import { openFile, type PdfSource } from "../formats/pdf/decode/file/open-file.ts";
import { UNKNOWN } from "../formats/pdf/decode/fonts/font.ts";
import { isGarbled } from "../formats/pdf/decode/is-garbled.ts";
import { toPageContent } from "../formats/pdf/decode/to-page-content.ts";
import type { Frame } from "./frame.ts";
import type { TypedText } from "./lay-out-scan.ts";

/** The real text over a PDF's scanned page, such as a stamp or a signer's name. It needs no OCR. */
export async function readTypedText(
  source: PdfSource,
  number: number,
  drawn: Frame,
): Promise<TypedText | undefined> {
  if ((signatureOf(source.bytes) ?? "pdf") !== "pdf") return undefined;
  const file = await openFile(source);
  const page = file?.pages[number - 1];
  if (!page) return undefined;
  const { content, turn } = toPageContent(page, file.catalog, number);
  const { width, height, spans } = content;
  if (isGarbled(spans)) return undefined;
  return {
    frame: { width, height, turn, zoom: (width + height) / (drawn.width + drawn.height) },
    spans: spans.filter((span) => !(span.hidden || span.isDiagonal || span.text.includes(UNKNOWN))),
  };
}
