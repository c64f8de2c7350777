import { createHash } from "node:crypto";
import type { AttachedPicture, Warning } from "@attache/protocol/core";
import type { Picture } from "../model/blocks.ts";
import type { SectionWithImages } from "../model/write-content.ts";
import type { ParseOptions, ReadSection } from "../reading.ts";
import { attachedScale, encodePage, encodePicture } from "./encode-picture.ts";
import { pictureLoader } from "./picture-loader.ts";
import { lossWarnings, type PictureLoss } from "./picture-warnings.ts";

/** What one file's pictures may take in all, as base64: about 250 pages. */
const MOST_CHARACTERS = 48_000_000;
/** The share of the parse deadline after which the text is worth more than further pictures. */
const SHARE_OF_DEADLINE = 0.5;
const KEY_LENGTH = 32;

interface Attached {
  pictures: Record<string, AttachedPicture>;
  warnings: Warning[];
}

/** Makes the images of the picture blocks, each once, and names them in the index. */
export async function attachPictures(
  withImages: SectionWithImages[],
  sections: ReadSection[],
  bytes: Buffer,
  { limits, password }: ParseOptions,
): Promise<Attached> {
  const pictures: Attached["pictures"] = {};
  const load = pictureLoader(limits);
  const encoded = new Map<string, AttachedPicture>();
  const deadline = performance.now() + SHARE_OF_DEADLINE * limits.parseSeconds * 1000;
  let characters = 0;

  const exhausted = (): PictureLoss | undefined => {
    if (characters >= MOST_CHARACTERS) return "surplus";
    return performance.now() > deadline ? "late" : undefined;
  };

  async function imageOf(
    picture: Picture,
    { source, section }: SectionWithImages,
  ): Promise<AttachedPicture | PictureLoss> {
    const { onPage } = picture;
    if (onPage) {
      const loss = onPage.isOversized ? "oversized" : exhausted();
      if (loss) return loss;
      const { drawPage } = await import("./draw-page.ts");
      const page = { number: sections[section]?.number ?? 1, turn: onPage.turn };
      const scale = attachedScale(onPage.pageWidth, onPage.pageHeight);
      return encodePage(await drawPage({ bytes: source ?? bytes, password }, page, scale));
    }
    const loaded = await load(picture, source);
    if (typeof loaded === "string") return loaded;
    const image = encoded.get(loaded.digest) ?? exhausted() ?? (await encodePicture(loaded.bytes));
    if (typeof image !== "string") encoded.set(loaded.digest, image);
    return image;
  }

  const losses: PictureLoss[] = [];
  for (const section of withImages) {
    for (const { picture, block } of section.marks) {
      if (block.kind !== "picture") continue;
      const image = await imageOf(picture, section).catch(() => "damaged" as const);
      if (typeof image === "string") {
        losses.push(image);
        continue;
      }
      block.picture = createHash("sha256").update(image.base64).digest("hex").slice(0, KEY_LENGTH);
      if (!pictures[block.picture]) characters += image.base64.length;
      pictures[block.picture] = image;
    }
  }
  return { pictures, warnings: lossWarnings(losses) };
}
