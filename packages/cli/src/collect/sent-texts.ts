import { createReadStream, readdirSync } from "node:fs";
import { join } from "node:path";
import { type JsonSchema, readInstructions, readLines } from "@attache/answers";
import type { Document, Section } from "@attache/protocol";
import { isBatchFile } from "../batch/output-folder.ts";

/** What one record of a batch file showed the model, and asked of it. */
export interface Sent {
  document: Document;
  /** Absent if it asked for no quote. */
  reply?: { schema?: JsonSchema };
}

const RECORD_ID = /^\{"(?:custom_id|key|recordId)":"([^"]*)"/;
const WRAPPED = /^<document name="[^\n]*">\n([\s\S]*)\n<\/document>/m;
const MARKER = /^<!-- (?:(page|slide|sheet) (\d+)|file (.+)) -->$/m;
const TEXT_FIELDS = ["text", "content", "instructions", "system"];

/** The Document that a rendered text stands for, as far as its markers tell. */
function documentOf(body: string): Document {
  const [opening = "", ...rest] = body.split(MARKER);
  const sections: Section[] = [{ kind: "body", markdown: opening.trim(), tokens: 0 }];
  let file: string | undefined;
  for (let at = 0; at < rest.length; at += 4) {
    const [kind = "body", number, path, text = ""] = rest.slice(at, at + 4);
    file = path ?? file;
    const name = kind === "sheet" ? /^## (.+)/m.exec(text)?.[1] : undefined;
    const place = {
      kind: kind as Section["kind"],
      number: Number(number) || undefined,
      name,
      file,
    };
    sections.push({ ...place, markdown: text.trim(), tokens: 0 });
  }
  return { format: "text", sections, warnings: [] };
}

async function* recordsIn(folder: string): AsyncGenerator<[id: string, json: string]> {
  for (const name of readdirSync(folder).filter(isBatchFile).sort()) {
    for await (const line of readLines(createReadStream(join(folder, name)))) {
      const id = RECORD_ID.exec(line)?.[1];
      if (id !== undefined) yield [id, line.replace(/,\s*$/, "")];
    }
  }
}

/** Reads a folder's batch files back, for ids that are asked for in the order they were written. */
export class SentTexts {
  readonly #records: AsyncGenerator<[string, string]>;
  readonly #documents = new Map<string, Document>();
  #next: [string, string] | undefined;

  constructor(folder: string) {
    this.#records = recordsIn(folder);
  }

  /** Nothing where the batch file has been removed. */
  async take(id: string): Promise<Sent | undefined> {
    this.#next ??= (await this.#records.next()).value;
    if (this.#next?.[0] !== id) return undefined;
    const texts: string[] = [];
    JSON.parse(this.#next[1], (field, value) => {
      if (typeof value === "string" && TEXT_FIELDS.includes(field)) texts.push(value);
    });
    this.#next = undefined;
    const all = texts.join("\n");
    const { 0: wrapped = "", 1: body = "" } = WRAPPED.exec(all) ?? [];
    if (this.#documents.size > 64) this.#documents.clear();
    const document = this.#documents.get(body) ?? documentOf(body);
    this.#documents.set(body, document);
    return { document, reply: readInstructions(all.replace(wrapped, "")) };
  }
}
