import { type Limits, tooLarge } from "@attache/protocol/core";
import type { OfficeAttachment, OfficeContentNode } from "officeparser";
import {
  comment,
  equation,
  heading,
  image,
  joinBlocks,
  link,
  listItem,
  note,
  noteReference,
  paragraph,
} from "../../model/markdown/index.ts";
import { codeBlock } from "./code-block.ts";
import { Flow } from "./flow.ts";
import { spannedTable } from "./spanned-table.ts";
import { type ChartData, writeChart } from "./write-chart.ts";
import { type Run, runOf, writeRuns } from "./write-runs.ts";

type Node<Type = OfficeContentNode["type"]> = Extract<OfficeContentNode, { type: Type }>;

/** Writes the nodes of officeparser's tree as Markdown. */
export class TreeWriter {
  /** Whether a picture was met. */
  sawPicture = false;
  readonly #limits: Limits;
  readonly #attachments: readonly OfficeAttachment[];
  readonly #labelByNote = new Map<Node, string>();
  #asides: string[] = [];
  #depth = 0;

  constructor(limits: Limits, attachments: readonly OfficeAttachment[] = []) {
    this.#limits = limits;
    this.#attachments = attachments;
  }

  blocks(nodes: readonly Node[] = []): string {
    if (++this.#depth > this.#limits.nestingDepth) {
      throw tooLarge("The nesting of the file's content", "nestingDepth", this.#limits);
    }
    const flow = new Flow();
    let line: Node[] = [];
    for (const node of nodes) {
      if (isInline(node)) line.push(node);
      else {
        flow.add(paragraph(this.inline(line)));
        line = [];
        this.#addBlock(node, flow);
      }
    }
    flow.add(paragraph(this.inline(line)));
    this.#depth--;
    return flow.toString();
  }

  /** The text of one paragraph, not yet escaped. */
  inline(nodes: readonly Node[]): string {
    const runs: Run[] = [];
    for (const node of nodes) {
      runs.push(this.#run(node));
      const references = this.#annotate(node);
      if (references) runs.push({ text: references });
    }
    return writeRuns(runs);
  }

  comments(nodes: readonly Node[] = [], on?: string): string[] {
    return nodes.map((node) => {
      const text = node.children?.length ? this.blocks(node.children) : (node.text ?? "");
      const author = node.type === "comment" ? node.metadata?.author : undefined;
      return text && comment({ text, author, on });
    });
  }

  /** The footnotes and comments met since the last call. */
  takeAsides(): string {
    const asides = joinBlocks(this.#asides);
    this.#asides = [];
    return asides;
  }

  #addBlock(node: Node, flow: Flow): void {
    if (!holdsLine(node)) {
      flow.add(this.#container(node));
      flow.add(this.#annotate(node));
      return;
    }
    const children = node.children ?? [];
    const own = children.length > 0 ? this.inline(children.filter(isInline)) : (node.text ?? "");
    const text = own + this.#annotate(node);
    if (node.type === "heading") flow.add(heading(node.metadata?.level ?? 1, text));
    else if (node.type !== "list") flow.add(paragraph(text));
    else if (text.trim()) {
      flow.addItem(listItem(node.metadata?.indentation ?? 0, text, markerOf(node)));
    }
    // Text boxes, tables and charts that are anchored in the paragraph.
    const anchored = children.filter((child) => !isInline(child));
    if (anchored.length > 0) flow.add(this.blocks(anchored));
  }

  #container(node: Node): string {
    // A reader that knows better than the tree puts finished Markdown here.
    if (node.rawContent !== undefined) return node.rawContent;
    if (node.type === "table") return this.#table(node);
    if (node.type === "chart") return this.#chart(node);
    if (node.type === "comment") return joinBlocks(this.comments([node]));
    if (node.type === "embed") return link(node.metadata?.label ?? "", node.metadata?.url);
    if (node.type === "code") {
      const text = node.text ?? "";
      return node.metadata?.math ? equation(text, "display") : codeBlock(text);
    }
    return node.children?.length ? this.blocks(node.children) : paragraph(node.text ?? "");
  }

  #table({ children = [] }: Node<"table">): string {
    const caption = this.blocks(children.filter((child) => child.type !== "row"));
    const rows = children
      .filter((child) => child.type === "row")
      .map(({ children: cells = [] }) =>
        cells.map((cell) => {
          const { colSpan, rowSpan } = (cell as Node<"cell">).metadata ?? {};
          return { text: this.#container(cell) + this.#annotate(cell), colSpan, rowSpan };
        }),
      );
    return joinBlocks([caption, spannedTable(rows, this.#limits)]);
  }

  #chart({ metadata, text = "" }: Node<"chart">): string {
    const data =
      (metadata as { chartData?: ChartData } | undefined)?.chartData ??
      this.#attachments.find(({ name }) => name === metadata?.attachmentName)?.chartData;
    return data ? writeChart(data) : paragraph(text);
  }

  #run(node: Node): Run {
    if (node.type === "text") return runOf(node);
    if (node.type === "break") {
      return { text: node.metadata?.breakType === "lastRenderedPage" ? "" : "\n" };
    }
    if (node.type === "image") {
      this.sawPicture = true;
      const { altText, title, caption } = node.metadata ?? {};
      return { text: [image(altText || title), caption].filter(Boolean).join(" ") };
    }
    return { text: equation(node.text ?? "") };
  }

  /** Sets a node's notes and comments aside, and returns the references to its notes. */
  #annotate({ notes, comments }: Node): string {
    if (comments) this.#asides.push(...this.comments(comments));
    return (notes ?? []).map((node) => noteReference(this.#noteLabel(node))).join("");
  }

  #noteLabel(node: Node): string {
    const known = this.#labelByNote.get(node);
    if (known) return known;
    const label = String(this.#labelByNote.size + 1);
    this.#labelByNote.set(node, label);
    this.#asides.push(note(label, this.#container(node)));
    return label;
  }
}

function isInline(node: Node): boolean {
  if (node.type === "code") return node.metadata?.math === "inline";
  return node.type === "text" || node.type === "break" || node.type === "image";
}

function holdsLine({ type }: Node): boolean {
  return type === "paragraph" || type === "heading" || type === "list";
}

function markerOf({ metadata }: Node<"list">): string | undefined {
  if (metadata?.isTask) return metadata.checked ? "- [x]" : "- [ ]";
  if (metadata?.listType !== "ordered") return undefined;
  return metadata.marker ?? `${metadata.itemIndex + 1}.`;
}
