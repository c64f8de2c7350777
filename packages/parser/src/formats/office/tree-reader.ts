import { type Limits, tooLarge } from "@attache/protocol/core";
import type { OfficeAttachment, OfficeContentNode } from "officeparser";
import type { Block, Picture, Run, Style } from "../../model/blocks.ts";
import { isShown, joinInlines, linesOf } from "../../model/inlines.ts";
import { placeSpans } from "../../model/place-spans.ts";
import { endsInStandIn, type StandIns } from "../../model/stand-ins.ts";
import { meaningfulBullet } from "../../model/symbol-fonts.ts";

type Node<Type = OfficeContentNode["type"]> = Extract<OfficeContentNode, { type: Type }>;
type ChartData = NonNullable<OfficeAttachment["chartData"]>;

/** Links to places within the file lead nowhere in its text. */
const ADDRESS = /^(?!#|javascript:)./i;

/** Turns the nodes of officeparser's tree into blocks. */
export class TreeReader {
  readonly #limits: Limits;
  readonly #attachments: Map<string | undefined, OfficeAttachment>;
  readonly #standIns: StandIns;
  readonly #labelByNote = new Map<Node, string>();
  #asides: Block[] = [];
  #depth = 0;

  constructor(limits: Limits, attachments: readonly OfficeAttachment[], standIns: StandIns) {
    this.#limits = limits;
    this.#attachments = new Map(attachments.map((attachment) => [attachment.name, attachment]));
    this.#standIns = standIns;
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

  /** The footnotes and comments met since the last call. */
  takeAsides(): Block[] {
    return this.#asides.splice(0);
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
      : paragraph(this.#standIns.resolve(node.text ?? ""));
    if (node.type !== "comment" || blocks.length === 0) return blocks;
    const text = joinInlines(linesOf(blocks), "\n");
    return [{ kind: "comment", text, author: node.metadata?.author }];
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
    let text = "";
    return nodes.flatMap((node, index): Run[] => {
      if (node.type === "break")
        return node.metadata?.breakType === "lastRenderedPage" ? [] : [{ text: "\n" }];
      if (node.type === "image") return [this.#picture(node)];
      if (node.type !== "text") {
        const display = node.type === "code" && node.metadata?.math === "block";
        return [{ kind: "equation", latex: node.text ?? "", display }];
      }
      text += node.text ?? "";
      const isSplit = endsInStandIn(text) && nodes[index + 1]?.type === "text";
      const runs = isSplit ? [] : this.#standIns.resolve(text, styleOf(node));
      if (!isSplit) text = "";
      return [...runs, ...this.#annotate(node)];
    });
  }

  #picture({ metadata }: Node<"image">): Picture {
    const { name, data } = this.#attachments.get(metadata?.attachmentName) ?? {};
    const load = data ? () => Buffer.from(data, "base64") : undefined;
    return { kind: "picture", id: name, alternativeText: metadata?.altText, load };
  }

  /** Sets a node's notes and comments aside, and returns the references to its notes. */
  #annotate({ notes = [], comments = [] }: Node): Run[] {
    for (const comment of comments) this.#asides.push(...this.#container(comment));
    return notes.map((note) => {
      const label = this.#labelByNote.get(note) ?? String(this.#labelByNote.size + 1);
      if (!this.#labelByNote.has(note)) {
        this.#labelByNote.set(note, label);
        this.#asides.push({ kind: "note", label, blocks: this.#container(note) });
      }
      return { kind: "note", label };
    });
  }
}

function paragraph(text: Run[]): Block[] {
  return text.some((run) => run.kind || /\S/.test(run.text)) ? [{ kind: "paragraph", text }] : [];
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
