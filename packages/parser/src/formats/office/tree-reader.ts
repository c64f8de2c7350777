import { type Limits, tooLarge } from "@attache/protocol/core";
import type { OfficeAttachment, OfficeContentNode } from "officeparser";
import type { Block, Picture, Run, Style } from "../../model/blocks.ts";
import { isShown } from "../../model/inlines.ts";
import { placeSpans } from "../../model/place-spans.ts";
import { meaningfulBullet } from "../../model/symbol-fonts.ts";
import { Asides, paragraph } from "./asides.ts";

type Node<Type = OfficeContentNode["type"]> = Extract<OfficeContentNode, { type: Type }>;
type ChartData = NonNullable<OfficeAttachment["chartData"]>;

/** Links to places within the file lead nowhere in its text. */
const ADDRESS = /^(?!#|javascript:)./i;

/** Turns the nodes of officeparser's tree into blocks. */
export class TreeReader {
  readonly #limits: Limits;
  readonly #attachments: Map<string | undefined, OfficeAttachment>;
  readonly asides = new Asides();
  readonly #markByNote = new Map<Node, Run>();
  #depth = 0;

  constructor(limits: Limits, attachments: readonly OfficeAttachment[]) {
    this.#limits = limits;
    this.#attachments = new Map(attachments.map((attachment) => [attachment.name, attachment]));
  }

  blocks(nodes: readonly Node[] = []): Block[] {
    if (++this.#depth > this.#limits.nestingDepth)
      throw tooLarge("The nesting of the file's content", "nestingDepth", this.#limits);
    const blocks: Block[][] = [];
    let line: Node[] = [];
    for (const node of nodes) {
      if (isInline(node)) line.push(node);
      else {
        blocks.push(paragraph(this.#runs(line)), this.#block(node));
        line = [];
      }
    }
    blocks.push(paragraph(this.#runs(line)));
    this.#depth--;
    return blocks.flat();
  }

  #block(node: Node): Block[] {
    if (node.type !== "paragraph" && node.type !== "heading" && node.type !== "list")
      return [...this.#container(node), ...paragraph(this.#annotate(node))];
    const children = node.children?.length
      ? node.children
      : [{ type: "text" as const, text: node.text }];
    const text = [...this.#runs(children.filter(isInline)), ...this.#annotate(node)];
    // Text boxes, tables and charts that are anchored in the paragraph.
    const anchored = this.blocks(children.filter((child) => !isInline(child)));
    if (node.type === "paragraph" || !text.some(isShown)) return [...paragraph(text), ...anchored];
    if (node.type === "heading")
      return [{ kind: "heading", level: node.metadata?.level ?? 1, text }, ...anchored];
    const depth = node.metadata?.indentation ?? 0;
    return [{ kind: "item", depth, marker: markerOf(node), text }, ...anchored];
  }

  #container(node: Node): Block[] {
    if (node.type === "table") return this.#table(node);
    if (node.type === "chart") return this.#chart(node);
    const blocks = node.children?.length
      ? this.blocks(node.children)
      : paragraph([{ text: node.text ?? "" }]);
    if (node.type !== "comment") return blocks;
    this.asides.addComment(blocks, node.metadata?.author);
    return [];
  }

  #table({ children = [] }: Node<"table">): Block[] {
    const rows = children.map(({ children: cells = [] }) =>
      cells.map((cell) => {
        const { colSpan, rowSpan } = (cell as Node<"cell">).metadata ?? {};
        return { content: { blocks: this.#block(cell) }, columnSpan: colSpan, rowSpan };
      }),
    );
    return [{ kind: "table", rows: placeSpans(rows, this.#limits) }];
  }

  /** Its titles, and a table with a row for each category. */
  #chart({ metadata, text = "" }: Node<"chart">): Block[] {
    const chart =
      (metadata as { chartData?: ChartData } | undefined)?.chartData ??
      this.#attachments.get(metadata?.attachmentName)?.chartData;
    if (!chart) return paragraph([{ text }]);
    const { dataSets, labels, title, xAxisTitle, yAxisTitle } = chart;
    const length = dataSets.reduce(
      (most, { values }) => Math.max(most, values.length),
      labels.length,
    );
    const rows = Array.from({ length }, (_, point) => [
      labels[point],
      ...dataSets.map(({ values }) => values[point]),
    ]);
    return [
      { kind: "paragraph", text: `Chart: ${title ?? ""}${yAxisTitle ? ` (${yAxisTitle})` : ""}` },
      { kind: "table", rows: [[xAxisTitle, ...dataSets.map(({ name }) => name)], ...rows] },
    ];
  }

  #runs(nodes: readonly Node[]): Run[] {
    return nodes.flatMap((node): Run[] => {
      if (node.type === "break")
        return node.metadata?.breakType === "lastRenderedPage" ? [] : [{ text: "\n" }];
      if (node.type === "image") return [this.#picture(node)];
      if (node.type !== "text") {
        const display = node.type === "code" && node.metadata?.math === "block";
        return [{ kind: "equation", latex: node.text ?? "", display }];
      }
      return [{ ...styleOf(node), text: node.text ?? "" }, ...this.#annotate(node)];
    });
  }

  #picture({ metadata }: Node<"image">): Picture {
    const { name, data } = this.#attachments.get(metadata?.attachmentName) ?? {};
    const load = data ? () => Buffer.from(data, "base64") : undefined;
    return { kind: "picture", id: name, alternativeText: metadata?.altText, load };
  }

  /** Sets a node's notes and comments aside, and returns the references to its notes. */
  #annotate({ notes = [], comments = [] }: Node): Run[] {
    for (const comment of comments) this.#container(comment);
    return notes.map((note) => {
      const mark = this.#markByNote.get(note) ?? this.asides.addNote(this.#container(note));
      this.#markByNote.set(note, mark);
      return mark;
    });
  }
}

function isInline(node: Node): boolean {
  if (node.type === "code") return node.metadata?.math !== undefined;
  return node.type === "text" || node.type === "break" || node.type === "image";
}

function styleOf({ formatting = {}, metadata = {} }: Node<"text">): Style & { font?: string } {
  return {
    link: ADDRESS.test(metadata.link ?? "") ? metadata.link : undefined,
    raised: formatting.superscript,
    lowered: formatting.subscript,
    struck: formatting.strikethrough,
    font: formatting.font,
  };
}

function markerOf({ metadata }: Node<"list">): string | undefined {
  if (metadata?.listType !== "ordered") return meaningfulBullet(metadata?.marker ?? "");
  return metadata.marker ?? `${metadata.itemIndex + 1}.`;
}
