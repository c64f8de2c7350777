import type { Answer, Estimate } from "@attache/protocol";
import { Estimator } from "../cost/estimator.ts";
import type { Spending } from "../cost/spending.ts";
import { isNew } from "../maps.ts";
import { type Asking, askRows, type RowSender, type RowToAsk } from "./ask-rows.ts";
import { MOST_DECIDING_TOKENS } from "./decide.ts";
import { SHRINK } from "./needs-of.ts";

export interface RowsEstimate {
  /** The calls that are sure to be made. */
  first: Estimate;
  /** If the parts of every long row disagree on every question. */
  deciding: Estimate;
  /** If every reply is unusable, and is asked for once more in smaller groups. */
  repair: Estimate;
  /** Questions that have their replies already. */
  answered: number;
  /** One for each row that cannot be asked. */
  failures: Answer[];
}

/** What a run would still send. `sent` are the keys of calls that wait in a provider's batch. */
export async function estimateRows(
  asking: Asking,
  rows: Iterable<RowToAsk> | AsyncIterable<RowToAsk>,
  spending: Spending,
  sent: Iterable<string> = [],
): Promise<RowsEstimate> {
  const { room } = asking.planner;
  const first = new Estimator(spending);
  const deciding = new Estimator(spending);
  const repair = new Estimator(spending);
  const decidingCall = { ...room, inputTokens: Math.min(room.budget, MOST_DECIDING_TOKENS) };
  const counted = new Set(sent);

  function counter(): RowSender {
    const split = new Set<string>();
    return async (call) => {
      const { questions, shown, excerpt } = call.asked;
      for (const id of shown && !excerpt ? questions : [])
        if (isNew(split, id)) deciding.add(decidingCall);
      if (!isNew(counted, call.key)) return undefined;
      first.add(call);
      const groups = Math.ceil(questions.length / Math.ceil(questions.length / SHRINK));
      for (let group = 0; group < groups; group++) repair.add(call);
      return undefined;
    };
  }

  async function* counting(): AsyncGenerator<RowToAsk> {
    for await (const row of rows)
      yield {
        ...row,
        open: () => row.open().then((opened) => opened && { ...opened, send: counter() }),
      };
  }

  const failures: Answer[] = [];
  let answered = 0;
  for await (const { answers } of askRows(asking, counting())) {
    const known = answers.filter((answer) => answer !== undefined);
    const wasAsked = known.some(({ error, usage }) => !error || usage.calls > 0);
    if (wasAsked) answered += known.length;
    else failures.push(...known.slice(0, 1));
  }
  const estimates = { first: first.estimate, deciding: deciding.estimate, repair: repair.estimate };
  return { ...estimates, answered, failures };
}
