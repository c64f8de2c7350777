import { smallerBudget } from "@attache/models";
import { AttacheError, type Options, type Usage } from "@attache/protocol";
import { addUsage, NO_USAGE } from "../cost/usage.ts";
import { readClaim } from "../reply/read-claim.ts";
import type { Call, Outcome } from "./call.ts";
import { conclude, type Reading, type Verdict } from "./conclude.ts";
import { replyLimitOf } from "./inquiry.ts";
import type { NamedDocument, Planner, Refit, Showing } from "./planner.ts";

/** `isLastTry` says that no repair would follow a faulty reply. */
export type Replier = (call: Call, isLastTry: boolean) => Promise<Outcome | undefined>;

export interface Asking {
  planner: Planner;
  file: NamedDocument;
  reply: Replier;
}

const MOST_REFITS = 4;

/** One question about one file, with the calls that it has taken so far. */
class Question {
  usage: Usage = NO_USAGE;
  readonly #asking: Asking;
  readonly #text: string;
  #refit: Refit | undefined;

  constructor(asking: Asking, text: string) {
    this.#asking = asking;
    this.#text = text;
  }

  /** A reading of each part that is shown. What the model refuses as too long is fitted again. */
  async read(overflow: Options["overflow"]): Promise<Reading[] | undefined> {
    const { planner, file } = this.#asking;
    for (let refits = 0; ; refits++) {
      const showings = await planner.plan(file, this.#text, overflow, this.#refit);
      const results = await Promise.all(showings.map((showing) => this.#readOne(showing)));
      if (results.includes(undefined)) return undefined;
      const smaller = results.filter((result) => result && "budget" in result) as Refit[];
      const [refit] = smaller.sort((left, right) => left.budget - right.budget);
      if (!refit) return results as Reading[];
      this.#refit = refit;
      if (refits === MOST_REFITS || refit.budget < 1) {
        const message =
          "The model refused even a short excerpt as too long. Give its context window, or lower the reply's limit.";
        throw new AttacheError("over_budget", message);
      }
    }
  }

  async #readOne(
    { placement, call }: Showing,
    note?: string,
  ): Promise<Reading | Refit | undefined> {
    const { planner, reply } = this.#asking;
    const sent = call(note);
    const outcome = await reply(sent, note !== undefined);
    if (!outcome) return undefined;
    if ("tooLong" in outcome) {
      const { maxTokens } = planner.inquiry;
      const context_window = outcome.tooLong.windowTokens;
      const outputLimit = Math.min(
        sent.outputLimit,
        replyLimitOf({ maxTokens, options: { context_window } }),
      );
      return { outputLimit, budget: smallerBudget(outcome.tooLong, sent.inputTokens, outputLimit) };
    }
    const shown = { view: placement.view, isPartial: placement.truncated };
    if ("error" in outcome) return { ...shown, error: outcome.error };
    this.usage = addUsage(this.usage, outcome.reply.usage);
    const claim = readClaim(outcome.reply, planner.check);
    if (!("error" in claim)) return { ...shown, claim };
    if (claim.repair && !note) return this.#readOne({ placement, call }, claim.repair);
    return { ...shown, error: claim.error };
  }
}

/** Gives nothing while one of the calls that it needs has no outcome. */
export async function answerQuestion(asking: Asking, text: string): Promise<Verdict | undefined> {
  const { overflow } = asking.planner.inquiry.options;
  const question = new Question(asking, text);
  let readings: Reading[] | undefined;
  try {
    readings = await question.read(overflow ?? "relevant");
    const first = readings?.[0];
    if (!overflow && first?.isPartial && first.claim?.answer === null) {
      readings = await question.read("split");
    }
  } catch (error) {
    if (!(error instanceof AttacheError) || error.status >= 500) throw error;
    readings = [{ view: {}, isPartial: true, error: error.toJSON() }];
  }
  return readings && conclude(asking.file.document, readings, question.usage);
}
