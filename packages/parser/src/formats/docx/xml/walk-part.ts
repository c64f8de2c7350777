import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";
import { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Relationships } from "../../../ooxml/office-package.ts";
import { INSERTS, readInsert } from "../../../ooxml/read-insert.ts";
import type { DocumentContext, PartContext } from "../context.ts";
import { ListCounters } from "../styles/list-counters.ts";
import { PrunedTree } from "./pruned-tree.ts";
import { stripAllButLooks, stripFormatting } from "./strip-formatting.ts";

/** Elements that may hold most of a document, so that only their content is kept, piece by piece. */
const STREAMED = new Set(["w:body", "w:tbl", "w:sdt", "w:sdtContent", "w:customXml"]);
const REVISIONS = new Set(
  ["ins", "del", "moveFrom", "moveTo", "cellIns", "cellDel", "rPrChange", "pPrChange"].map(
    (name) => `w:${name}`,
  ),
);

export async function openPart(
  part: string,
  document: DocumentContext,
  relationships?: Relationships,
): Promise<PartContext> {
  return {
    ...document,
    relationships: relationships ?? (await document.officePackage.relationships(part)),
    counters: new ListCounters(document.numbering),
    textBoxCounters: new ListCounters(document.numbering),
    insertOf: new WeakMap(),
    marginIds: new Set(),
  };
}

/**
 * Streams a part as small trees: its paragraphs and table rows, or its notes. An empty `w:tbl`
 * follows a table's last row. The parts that a tree refers to are read before it is handed over.
 * Returns the name of the root element.
 */
export async function walkPart(
  part: string,
  context: PartContext,
  consume: (element: XmlElement) => void,
): Promise<string | undefined> {
  const handler = new PartHandler(context, consume);
  await context.officePackage.walk(part, handler);
  await handler.betweenChunks();
  return handler.rootName;
}

class PartHandler implements XmlHandler {
  rootName: string | undefined;
  readonly shorten: (xml: string) => string;
  readonly #context: PartContext;
  readonly #consume: (element: XmlElement) => void;
  readonly #tree = new PrunedTree();
  readonly #inserts: XmlElement[] = [];
  /** Finished trees that wait for an insert, or behind one that does. */
  readonly #waiting: XmlElement[] = [];
  #heldCharacters = 0;

  constructor(context: PartContext, consume: (element: XmlElement) => void) {
    this.#context = context;
    this.#consume = consume;
    this.shorten = context.styles.restOnLooks ? stripAllButLooks : stripFormatting;
  }

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (!this.#tree.current && (!this.rootName || STREAMED.has(name))) {
      this.rootName ??= name;
      return undefined;
    }
    if (this.#tree.open(name, attributes)) return "skip";
    if (REVISIONS.has(name)) this.#context.tally.warn("tracked_changes");
    if (name === "w:headerReference" || name === "w:footerReference")
      this.#context.marginIds.add(attributes.get("r:id"));
    if (INSERTS.has(name) && this.#tree.current) this.#inserts.push(this.#tree.current);
    return undefined;
  }

  text(text: string): void {
    const name = this.#tree.current?.name;
    if (name !== "w:t" && name !== "w:instrText" && name !== "m:t" && name !== "a:t") return;
    this.#heldCharacters += text.length;
    this.#context.tally.check(this.#heldCharacters);
    this.#tree.text(text);
  }

  close(name: string): void {
    const element = this.#tree.current;
    if (element) this.#tree.close();
    if (this.#tree.current) return;
    this.#heldCharacters = 0;
    const finished = element ?? (name === "w:tbl" ? new XmlElement(name) : undefined);
    if (finished && this.#inserts.length > 0) this.#waiting.push(finished);
    else if (finished) this.#consume(finished);
  }

  async betweenChunks(): Promise<void> {
    for (const element of this.#inserts.splice(0)) {
      const blocks = await readInsert(element, this.#context);
      if (blocks) this.#context.insertOf.set(element, blocks);
    }
    for (const element of this.#waiting.splice(0)) this.#consume(element);
  }
}
