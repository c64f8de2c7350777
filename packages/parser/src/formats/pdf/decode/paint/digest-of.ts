import { createHash } from "node:crypto";
import { remembered } from "../file/objects.ts";

/** Tells one image from another without decoding it. Merged files hold a logo once for each page. */
export const digestOf = remembered((image): string => {
  const hash = createHash("sha256");
  for (const part of [image, image.dictionary("SMask"), image.dictionary("Mask")]) {
    hash
      .update(`${part?.number("Width")} ${part?.number("Height")}`)
      .update(part?.stored?.() ?? "");
  }
  return hash.digest("base64");
});
