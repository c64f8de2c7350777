import { randomBytes } from "node:crypto";
import {
  type Conversation,
  checkRequestSize,
  convert,
  marksOnlyFields,
  readRequest,
  showFile,
} from "@attache/converter";
import { type Placement, renderBody } from "@attache/excerpt";
import type { Document } from "@attache/protocol";
import { cacheMarkOf, questionRequest } from "../prompt/question-request.ts";
import type { Posed } from "./group-questions.ts";
import { type Inquiry, replyLimitOf } from "./inquiry.ts";

export interface NamedDocument {
  /** As the model sees it. */
  name: string;
  document: Document;
}

/** All of a call but its document. */
export interface Wording {
  group: Posed[];
  notes: string[];
  /** How many calls will show the same text, and could read it from a prompt cache. */
  sharers: number;
}

const FILE = { file_url: "cid:file", filename: "file" };
export const NO_IMAGES = new Map<string, never>();
const FENCE = randomBytes(12).toString("hex");
const MOST_CONVERSATIONS = 1024;

const escapeText = (text: string) => Buffer.from(JSON.stringify(text)).subarray(1, -1);

/** Writes the provider's requests. Each wording is validated once, for all rows. */
export class CallWriter {
  /** Whether requests ask for structured output. A server that refuses it turns this off. */
  isEnforced = true;
  readonly #inquiry: Inquiry;
  readonly #conversations = new Map<string, Conversation>();

  constructor(inquiry: Inquiry) {
    this.#inquiry = inquiry;
  }

  conversationOf({ group, notes, sharers }: Wording): Conversation {
    const { isEnforced } = this;
    const name = JSON.stringify([isEnforced, group.map(({ id }) => id), notes, sharers > 1]);
    const known = this.#conversations.get(name);
    if (known) return known;
    if (this.#conversations.size >= MOST_CONVERSATIONS) this.#conversations.clear();
    const { target, model, system, options, cacheMarks = "auto" } = this.#inquiry;
    const mark = cacheMarkOf(cacheMarks, sharers, this.#inquiry);
    const questions = group.map(({ question }) => question);
    const conversation = readRequest({
      target,
      model,
      options,
      max_tokens: replyLimitOf(this.#inquiry),
      temperature: this.#inquiry.temperature,
      reasoning_effort: this.#inquiry.reasoningEffort,
      ...marksOnlyFields(this.#inquiry),
      ...questionRequest({ system, reply: { target, isEnforced }, mark, notes }, [FILE], questions),
    });
    this.#conversations.set(name, conversation);
    return conversation;
  }

  /** The text and pictures are spliced in afterwards, so that the converter never walks them. */
  write(wording: Wording, file: NamedDocument, placement: Placement, outputLimit: number): Buffer {
    const conversation = this.conversationOf(wording);
    const param = conversation.files[0]?.param ?? "";
    const body = renderBody(file.document, placement.view);
    const slots: Buffer[] = [];
    const slot = (bytes: Buffer) => `${FENCE}${slots.push(bytes) - 1}${FENCE}`;
    const { text, pictures } = showFile(file, placement, {
      text: (range) => slot(escapeText(range ? body.slice(...range) : body)),
      base64: (key) => slot(Buffer.from(file.document.pictures?.[key]?.base64 ?? "", "latin1")),
    });
    const { request } = convert(
      { ...conversation, settings: { ...conversation.settings, max_tokens: outputLimit } },
      {
        files: new Map([[param, text]]),
        pictures: new Map(pictures.length > 0 ? [[param, pictures]] : []),
        images: NO_IMAGES,
      },
    );
    const pieces = JSON.stringify(request).split(FENCE);
    const bytes = Buffer.concat(
      pieces.map((piece, at) => (at % 2 ? (slots[Number(piece)] as Buffer) : Buffer.from(piece))),
    );
    checkRequestSize(conversation.target, bytes.length);
    return bytes;
  }
}
