import { joinBlocks, labelled } from "../../model/markdown/index.ts";
import type { ReadSection } from "../../reading.ts";

/** A slide's parts, each as Markdown. */
export interface Slide {
  body: string;
  notes?: string;
  comments?: string[];
  hidden?: boolean;
}

/** The section of a slide, in whichever format it came. `index` counts from 0. */
export function writeSlide(slide: Slide, index: number): ReadSection {
  const { body, notes = "", comments = [], hidden } = slide;
  const text = joinBlocks([body, labelled("Speaker notes", notes), ...comments]);
  const markdown = hidden && text ? joinBlocks(["(Hidden slide)", text]) : text;
  return { kind: "slide", number: index + 1, markdown };
}
