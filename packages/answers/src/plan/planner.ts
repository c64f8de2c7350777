import { type Conversation, fitRequest } from "@attache/converter";
import type { FileToPlace, Placement, Span } from "@attache/excerpt";
import type { Options } from "@attache/protocol";
import { digestOf } from "../digest-of.ts";
import { once } from "../maps.ts";
import { questionIdentity } from "../questions/question-identity.ts";
import { CallWriter, type NamedDocument, NO_IMAGES, type Wording } from "./call-writer.ts";
import type { Posed } from "./group-questions.ts";
import { type Inquiry, replyLimitOf } from "./inquiry.ts";
import { rankForEach } from "./rank-for-each.ts";
import type { Asked, PlannedCall } from "./shelf.ts";

export type PlanningTools = Parameters<typeof fitRequest>[2];

/** The tokens that a call may have. */
export interface Room {
  budget: number;
  outputLimit: number;
}

export interface Fit extends Room {
  overflow: Options["overflow"];
  /** The most tokens of text, where that is less than the budget leaves. */
  textTokens?: number | undefined;
  /** Where only some of the text is still to be read. */
  within?: Span[] | undefined;
}

/** Estimates are within 5%, so a text this far below its budget needs no exact count. */
const SURELY_FITS = 0.8;
/** What a part repeats of the one before, so that a clause or an item at its edge is seen whole. */
const OVERLAP_TOKENS = 150;

const finite = (tokens: number) => (Number.isFinite(tokens) ? tokens : undefined);

/** Fits an inquiry's questions and a Document into calls. */
export class Planner {
  readonly inquiry: Inquiry;
  /** One for each of the inquiry's questions. Those that ask the same have one id. */
  readonly posed: Posed[];
  readonly writer: CallWriter;
  /** Its budget falls for all rows once the server is seen to drop text in silence. */
  readonly room: Room;
  /** What the converter says of every request, such as that the window is unknown. */
  readonly warnings: Conversation["warnings"];
  /** Where the inquiry reads only excerpts: the settings that choose them. */
  readonly excerpt: string | undefined;
  readonly #tools: PlanningTools;
  readonly #overheadOf = once(async (conversation: Conversation) => {
    const boundless = { max_input_tokens: Number.MAX_SAFE_INTEGER };
    return (await this.#fitRequest(conversation, [], boundless))[0]?.inputTokens ?? 0;
  });

  /** Throws if the inquiry can make no valid request. */
  constructor(inquiry: Inquiry, tools: PlanningTools) {
    const { model, server, system, temperature, reasoningEffort, options } = inquiry;
    const settings = [model, server, system, temperature, reasoningEffort];
    this.inquiry = inquiry;
    this.posed = inquiry.questions.map((question) => ({
      id: digestOf([settings, questionIdentity(question)]).slice(0, 16),
      question,
    }));
    this.writer = new CallWriter(inquiry);
    this.#tools = tools;
    const [first] = this.posed.map((each) =>
      this.writer.conversationOf({ group: [each], notes: [], sharers: 1 }),
    );
    this.warnings = first?.warnings ?? [];
    const budget = first?.options.max_input_tokens ?? Infinity;
    this.room = { budget, outputLimit: replyLimitOf(inquiry) };
    const { overflow = "split", query, max_file_tokens } = options;
    if (overflow !== "split") this.excerpt = digestOf([overflow, query, max_file_tokens, budget]);
  }

  /** The tokens of a request without its document. */
  overheadOf(wording: Wording): Promise<number> {
    return this.#overheadOf(this.writer.conversationOf(wording));
  }

  /** What each call shows of the file. Throws `over_budget` if the wording leaves it no room. */
  async place(file: NamedDocument, wording: Wording, fit: Fit): Promise<Placement[]> {
    const conversation = this.writer.conversationOf(wording);
    const { budget, overflow, within } = fit;
    const { max_file_tokens = Infinity } = this.inquiry.options;
    const perFile = Math.min(fit.textTokens ?? Infinity, max_file_tokens);
    const param = conversation.files[0]?.param ?? "";
    const files = [{ name: file.name, document: file.document, param }];
    const placementsOf = async (...given: [FileToPlace[], Options, PlanningTools?]) =>
      (await this.#fitRequest(conversation, ...given)).flatMap(({ placements }) => placements);

    const room = Math.min(perFile, budget - (await this.overheadOf(wording)));
    const estimate = file.document.sections.reduce((sum, { tokens }) => sum + tokens, 0);
    if (!within && estimate <= room * SURELY_FITS) {
      const whole = await placementsOf(files, { overflow });
      if (whole.every(({ tokens }) => tokens <= room * SURELY_FITS)) return whole;
    }
    const queries = wording.group.map(({ question }) => question.question);
    const { rank } = this.#tools;
    const isRanked = overflow === "relevant" && !this.inquiry.options.query;
    return placementsOf(
      files.map((each) => ({ ...each, within, overlap: OVERLAP_TOKENS })),
      { overflow, max_input_tokens: finite(budget), max_file_tokens: finite(perFile) },
      isRanked ? { ...this.#tools, rank: rankForEach(queries, rank) } : undefined,
    );
  }

  async callOf(
    wording: Wording,
    file: NamedDocument,
    placement: Placement,
    about: Omit<Asked, "questions" | "inputTokens" | "textTokens" | "window">,
  ): Promise<PlannedCall> {
    const { writer } = this;
    const inputTokens = (await this.overheadOf(wording)) + placement.tokens;
    const questions = wording.group.map(({ id }) => id);
    const window = this.inquiry.options.context_window;
    return {
      // The same in every round of a provider's batch, whichever calls go with it.
      key: digestOf([questions, { ...about, layout: undefined }]),
      asked: { questions, ...about, window, inputTokens, textTokens: placement.tokens },
      inputTokens,
      outputLimit: about.outputLimit,
      questions: questions.length,
      body: () => writer.write(wording, file, placement, about.outputLimit),
      hasFormat: () => writer.isEnforced,
      dropFormat: () => {
        writer.isEnforced = false;
      },
    };
  }

  #fitRequest(conversation: Conversation, files: FileToPlace[], own: Options, tools = this.#tools) {
    const unbounded = { max_input_tokens: undefined, max_file_tokens: undefined };
    const options = { ...conversation.options, ...unbounded, ...own };
    // With no question named, no room is set aside for a longer one.
    const content = { files, notices: [], images: NO_IMAGES };
    return fitRequest({ ...conversation, options, question: [] }, content, tools);
  }
}
