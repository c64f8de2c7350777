import type { Warning } from "@attache/protocol/core";
import type { Picture } from "../model/blocks.ts";
import type { SectionWithImages } from "../model/write-content.ts";
import type { LoadedPicture } from "../pictures/picture-loader.ts";
import { lossWarnings, type PictureLoss } from "../pictures/picture-warnings.ts";
import type { ParseOptions, ReadSection } from "../reading.ts";
import { checkOcrLanguages } from "./languages.ts";
import type { Scan } from "./scan.ts";

interface Plan {
  scans: Scan[];
  scanSources: Buffer[];
  warnings: Warning[];
}

/** Lists the OCR that a file needs: a scan for each scanned page and, if asked, each image. */
export async function planScans(
  withImages: SectionWithImages[],
  sections: ReadSection[],
  options: ParseOptions,
): Promise<Plan> {
  const { limits, pictures } = options;
  const scans: Scan[] = [];
  const sources = new Map<Buffer, number>();
  const scanByImage = new Map<string, Scan>();
  const losses: PictureLoss[] = [];
  const readsPictures = pictures === "ocr" && withImages.some(({ marks }) => marks.length > 0);
  const load = readsPictures
    ? (await import("../pictures/picture-loader.ts")).pictureLoader(limits)
    : undefined;
  let pictureCount = 0;

  function sourceOf(bytes: Buffer | undefined): Pick<Scan, "source"> {
    if (bytes && !sources.has(bytes)) sources.set(bytes, sources.size);
    return bytes ? { source: sources.get(bytes) } : {};
  }

  /** Real text over a picture is left out of its scan, which then serves no other place. */
  function drawnImage({ id, onPage }: Picture, source: Buffer | undefined, page: number) {
    if (!onPage) return undefined;
    if (onPage.isOversized) return "oversized";
    if (onPage.isWordless) return "wordless";
    const { left, top, right, bottom } = onPage.area;
    const size = [right - left, bottom - top].map(Math.round);
    const identity = id !== undefined && onPage.text.length === 0 ? id : [page, left, top];
    return { bytes: source, digest: JSON.stringify([sourceOf(source), identity, size]) };
  }

  for (const { section, source, isScanned, marks } of withImages) {
    const number = sections[section]?.number;
    if (isScanned && marks.some(({ picture }) => picture.onPage?.isOversized)) {
      // Attaching reports the same loss itself.
      if (pictures !== "attach") losses.push("oversized");
    } else if (isScanned) scans.push({ ...sourceOf(source), page: number ?? 1, section });
    if (isScanned || !load) continue;
    for (const { picture, block, start, end } of marks) {
      const page = block.page ?? number ?? 1;
      // Each place takes a copy of the text, so places are what is bounded.
      const image: Partial<LoadedPicture> | PictureLoss =
        ++pictureCount > limits.pages
          ? "surplus"
          : (drawnImage(picture, source, page) ?? (await load(picture, source)));
      if (typeof image === "string") {
        losses.push(image);
        continue;
      }
      const { bytes, digest = "" } = image;
      if (!scanByImage.has(digest)) {
        const { onPage } = picture;
        const scan = { ...sourceOf(bytes), page, section, picture: { marks: [], onPage } };
        scanByImage.set(digest, scan);
        scans.push(scan);
      }
      scanByImage.get(digest)?.picture?.marks.push({ section, start, end, within: block.kind });
    }
  }
  if (scans.length > 0) checkOcrLanguages(options);
  return { scans, scanSources: [...sources.keys()], warnings: lossWarnings(losses) };
}
