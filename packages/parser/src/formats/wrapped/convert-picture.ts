import { tooLarge } from "@attache/protocol/core";
import sharp, { type Sharp } from "sharp";
import type { OpenWrapper } from "./unwrap.ts";

/** A larger picture is a photograph, which PNG would make ten times its size. */
const MOST_LOSSLESS_PIXELS = 4_000_000;
const FIRST_ONLY = {
  code: "content_not_read",
  message: "The file holds several pictures or frames, and only the first is read.",
};

/** What a picture's header says, so that its size is checked before it is decoded. */
interface Opened {
  width: number;
  height: number;
  frames: number;
  decode(): Sharp | Promise<Sharp>;
}

/** HEIC, AVIF, WebP, GIF or BMP as PNG or JPEG, which OCR and every provider take. */
export const convertPicture: OpenWrapper = async (bytes, { limits }, format) => {
  const open = format === "heic" ? openHeic : format === "bmp" ? openBmp : openOther;
  const { width, height, frames, decode } = await open(bytes);
  if (width * height > limits.imagePixels) throw tooLarge("The image", "imagePixels", limits);
  const image = (await decode()).flatten({ background: "white" });
  const encoded = width * height > MOST_LOSSLESS_PIXELS ? image.jpeg({ quality: 95 }) : image.png();
  return { bytes: await encoded.toBuffer(), warnings: frames > 1 ? [FIRST_ONLY] : [] };
};

async function openOther(bytes: Buffer): Promise<Opened> {
  const image = sharp(bytes, { limitInputPixels: false, failOn: "error" });
  const { width, height, pages = 1 } = await image.metadata();
  return { width, height, frames: pages, decode: () => image.autoOrient() };
}

/** sharp's builds leave out this codec. */
async function openHeic(buffer: Buffer): Promise<Opened> {
  const { default: heic } = await import("heic-decode");
  const images = await heic.all({ buffer });
  const [first] = images as unknown as [Record<"width" | "height", number> & (typeof images)[0]];
  const { width, height } = first;
  return {
    width,
    height,
    frames: images.length,
    async decode() {
      const { data } = await first.decode().finally(Reflect.get(images, "dispose"));
      return sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false });
    },
  };
}

async function openBmp(bytes: Buffer): Promise<Opened> {
  const bmp = await import("bmp-ts");
  const [width, height] = [bytes.readUInt32LE(18), Math.abs(bytes.readInt32LE(22))];
  return {
    width,
    height,
    frames: 1,
    decode() {
      const { data } = bmp.decode(bytes, { toRGBA: true, maxResolutionInMP: Infinity });
      // Most writers leave the fourth channel at 0 for a picture that is not transparent at all.
      for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 0xff;
      return sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false });
    },
  };
}
