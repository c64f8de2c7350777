import { createHash, randomBytes } from "node:crypto";
import {
  type Conversation,
  checkRequestSize,
  convert,
  type FittedRequest,
  fitRequest,
  readRequest,
  showFile,
} from "@attache/converter";
import { type Placement, renderBody, type View } from "@attache/excerpt";
import type { Document, Options } from "@attache/protocol";
import type { Call } from "./call.ts";
import { type Inquiry, replyLimitOf } from "./inquiry.ts";
import { cacheMarkOf, questionRequest } from "./question-request.ts";
import { type AnswerCheck, createAnswerCheck } from "./reply-format.ts";

export type PlanningTools = Parameters<typeof fitRequest>[2];

export interface NamedDocument {
  /** As the model sees it. */
  name: string;
  document: Document;
}

/** What one call shows of a file. */
export interface Showing {
  placement: Placement;
  /** `note` follows the question, to have a faulty reply mended. */
  call(note?: string): Call;
}

/** Smaller limits, for a request that the model refused as too long. */
export interface Refit {
  budget: number;
  outputLimit: number;
}

type Planned = FittedRequest & { outputLimit: number };

interface Body {
  text: string;
  digest: string;
  escaped: Buffer;
}

const FILE = { file_url: "cid:file", filename: "file" };
const NO_IMAGES = new Map<string, never>();
const FENCE = randomBytes(12).toString("hex");
/** Estimates are within 5%, so a file this far below its budget needs no exact count. */
const SURELY_FITS = 0.8;
const MOST_CONVERSATIONS = 4096;
const MOST_BODIES = 512;

const digestOf = (content: string | Buffer) => createHash("sha256").update(content).digest("hex");
const escapeText = (text: string) => Buffer.from(JSON.stringify(text)).subarray(1, -1);

/** Turns a Document and a question into calls. A text is rendered once for all its questions. */
export class Planner {
  readonly inquiry: Inquiry;
  readonly check: AnswerCheck;
  readonly outputLimit: number;
  /** Whether requests ask for structured output. A server that refuses it turns this off. */
  isEnforced = true;
  /** Whether any call so far has shown only part of its file. */
  hasLeftTextOut = false;
  readonly #tools: PlanningTools;
  readonly #identity: string;
  readonly #conversations = new Map<string, Conversation>();
  readonly #bodies = new WeakMap<Document, Map<string, Body>>();

  /** Throws if the inquiry can make no valid request. */
  constructor(inquiry: Inquiry, tools: PlanningTools) {
    const { model, system, schema, temperature, reasoningEffort } = inquiry;
    this.inquiry = inquiry;
    this.check = createAnswerCheck(schema);
    this.outputLimit = replyLimitOf(inquiry);
    this.#tools = tools;
    this.#identity = digestOf(
      JSON.stringify([model, system, schema, temperature, reasoningEffort]),
    );
    this.#conversationOf("?");
  }

  /** What the converter says of every request, such as that the window is unknown. */
  get warnings(): Conversation["warnings"] {
    return this.#conversationOf("?").warnings;
  }

  async plan(
    file: NamedDocument,
    question: string,
    overflow: Options["overflow"],
    refit?: Refit,
  ): Promise<Showing[]> {
    const conversation = this.#conversationOf(question);
    const { options, files } = conversation;
    const content = {
      files: [{ param: files[0]?.param ?? "", ...file }],
      notices: [],
      images: NO_IMAGES,
    };
    const fit = (max_input_tokens?: number, max_file_tokens?: number) =>
      fitRequest(
        { ...conversation, options: { ...options, overflow, max_input_tokens, max_file_tokens } },
        content,
        this.#tools,
      );
    const outputLimit = refit?.outputLimit ?? this.outputLimit;
    const total = refit?.budget ?? options.max_input_tokens;
    const tightest = Math.min(total ?? Infinity, options.max_file_tokens ?? Infinity);
    const whole = await fit();
    const fits = whole.every(({ inputTokens }) => inputTokens <= tightest * SURELY_FITS);
    const fitted = fits ? whole : await fit(total, options.max_file_tokens);
    this.hasLeftTextOut ||= fitted.some(({ placements }) => placements[0]?.truncated);
    return fitted.map((request) => ({
      placement: request.placements[0] as Placement,
      call: (note) =>
        this.#callOf(file, note ? `${question}\n\n${note}` : question, { ...request, outputLimit }),
    }));
  }

  #callOf(file: NamedDocument, question: string, request: Planned): Call {
    const { view, pictures } = request.placements[0] as Placement;
    const { digest } = this.#bodyOf(file.document, view);
    return {
      key: digestOf(JSON.stringify([this.#identity, file.name, digest, pictures, question])).slice(
        0,
        24,
      ),
      inputTokens: request.inputTokens,
      outputLimit: request.outputLimit,
      body: () => this.#serialise(file, question, request),
      hasFormat: () => this.isEnforced,
      dropFormat: () => {
        this.isEnforced = false;
      },
    };
  }

  #serialise(file: NamedDocument, question: string, fitted: Planned): Buffer {
    const placement = fitted.placements[0] as Placement;
    const conversation = this.#conversationOf(question);
    const param = conversation.files[0]?.param ?? "";
    const body = this.#bodyOf(file.document, placement.view);
    const slots: Buffer[] = [];
    const slot = (bytes: Buffer) => `${FENCE}${slots.push(bytes) - 1}${FENCE}`;
    const { text, pictures } = showFile(file, placement, {
      text: (range) => slot(range ? escapeText(body.text.slice(...range)) : body.escaped),
      base64: (key) => slot(Buffer.from(file.document.pictures?.[key]?.base64 ?? "", "latin1")),
    });
    const settings = { ...conversation.settings, max_tokens: fitted.outputLimit };
    const { request } = convert(
      { ...conversation, settings },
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

  #bodyOf(document: Document, view: View): Body {
    const bodies = this.#bodies.get(document) ?? new Map<string, Body>();
    const name = JSON.stringify(view);
    const known = bodies.get(name);
    if (known) return known;
    if (bodies.size >= MOST_BODIES) bodies.clear();
    const text = renderBody(document, view);
    const escaped = escapeText(text);
    const body = { text, escaped, digest: digestOf(escaped) };
    this.#bodies.set(document, bodies.set(name, body));
    return body;
  }

  #conversationOf(question: string): Conversation {
    const name = `${this.isEnforced} ${question}`;
    const known = this.#conversations.get(name);
    if (known) return known;
    if (this.#conversations.size >= MOST_CONVERSATIONS) this.#conversations.clear();
    const { target, model, system, schema, options, questions, cacheMarks = "auto" } = this.inquiry;
    const mark = cacheMarkOf(cacheMarks, questions.length, this.inquiry);
    const reply = { schema, isEnforced: this.isEnforced };
    const conversation = readRequest({
      target,
      model,
      options,
      max_tokens: this.outputLimit,
      temperature: this.inquiry.temperature,
      reasoning_effort: this.inquiry.reasoningEffort,
      ...questionRequest({ system, reply, mark }, FILE, question),
    });
    this.#conversations.set(name, conversation);
    return conversation;
  }
}
