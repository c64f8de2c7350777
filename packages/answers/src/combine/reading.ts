import type { View } from "@attache/excerpt";
import type { ReadClaim } from "../reply/to-claims.ts";

/** What a model said to one question about one part of a row, or about all of it. */
export interface Reading {
  /** One, or one for each item, or none for silence. */
  claims: ReadClaim[];
  shown: View;
}
