import { createReadStream, readdirSync } from "node:fs";
import { join } from "node:path";
import { type JsonSchema, readLines } from "@attache/answers";
import type { Section } from "@attache/protocol";
import { isBatchFile } from "../batch/output-folder.ts";

/** What one record of a batch file showed the model, and asked of it. */
export interface Sent {
  /** Its documents, as far as their markers tell. */
  files: { name: string; sections: Section[] }[];
  asksForQuotes: boolean;
  /** Where the batch's folder lists no questions, as in stored format 2, the prompt has this. */
  schema?: JsonSchema;
}

const RECORD_ID = /^\{"(?:custom_id|key|recordId)":"([^"]*)"/;
const WRAPPED = /^<document name="([^\n]*)">\n([\s\S]*?)\n<\/document>/gm;
const ASKS_FOR_QUOTES = /^Answer the questions? from the document alone\./m;
const SCHEMA = /^JSON Schema of "answer": (.+)$/m;
const MARKER = /^<!-- (?:(page|slide|sheet) (\d+)|file (.+)) -->$/m;
const TEXT_FIELDS = ["text", "content", "instructions", "system"];

function sectionsOf(body: string): Section[] {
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
  return sections.filter(({ markdown }) => markdown !== "");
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
    const prompt = all.replace(WRAPPED, "");
    const schema = SCHEMA.exec(prompt)?.[1];
    return {
      files: Array.from(all.matchAll(WRAPPED), ([, name = "", body = ""]) => ({
        name,
        sections: sectionsOf(body),
      })),
      asksForQuotes: ASKS_FOR_QUOTES.test(prompt),
      schema: schema && JSON.parse(schema),
    };
  }
}
