import { createHash } from "node:crypto";
import type { Picture } from "./blocks.ts";

/** For an image that has no name in its file, so that equal bytes are one picture. */
export function heldImage(bytes: Uint8Array): Pick<Picture, "id" | "load"> {
  return { id: createHash("sha256").update(bytes).digest("base64url"), load: () => bytes };
}
