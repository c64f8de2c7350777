import type { Limits } from "@attache/protocol/core";
import type { OfficeContentNode } from "officeparser";
import { readStreams } from "../../containers/compound-file.ts";
import { comment, joinBlocks, labelled, singleLine } from "../../model/markdown/index.ts";
import type { Reading } from "../../reading.ts";
import { slideOfNode } from "../office/slide-of-node.ts";
import { TreeWriter } from "../office/tree-writer.ts";
import { Losses } from "../pptx/losses.ts";
import { writeSlide } from "../pptx/write-slide.ts";
import { readPptOutline } from "./ppt-outline.ts";
import { splitSlides } from "./split-slides.ts";

/** A PPT file's text as anydoc read it: slide by slide, or as one body if its records are broken. */
export function readPpt(nodes: OfficeContentNode[], bytes: Buffer, limits: Limits): Reading {
  try {
    return readSlides(nodes, bytes, new TreeWriter(limits));
  } catch {
    const markdown = new TreeWriter(limits).blocks(nodes);
    const message =
      "Where each slide begins could not be found, so the text is one section, without tables or comments. Save the file as PPTX to keep them.";
    return {
      format: "ppt",
      sections: [{ kind: "body", markdown }],
      warnings: [{ code: "slide_boundaries_unknown", message }],
    };
  }
}

function readSlides(nodes: OfficeContentNode[], bytes: Buffer, writer: TreeWriter): Reading {
  const outlines = readPptOutline(readStreams(bytes));
  const losses = new Losses();
  const sections = splitSlides(nodes, outlines, writer).map((node, index) => {
    const { links = [], comments = [], hasEmbeddedObject } = outlines[index] ?? {};
    losses.slideNumber = index + 1;
    if (hasEmbeddedObject) losses.add("embedded_object_not_read");
    const slide = slideOfNode(node, writer);
    const body = joinBlocks([slide.body, labelled("Links", links.map(singleLine).join(" "))]);
    return writeSlide({ ...slide, body, comments: comments.map(comment) }, index);
  });
  return { format: "ppt", sections, warnings: losses.warnings() };
}
