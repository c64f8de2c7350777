import { ANSWER_STATUSES, type AnswerLine, type Usage } from "@attache/protocol";
import { addUsage, NO_USAGE } from "../cost/usage.ts";

/** More causes or warnings than this are only counted. */
const MOST_LISTED = 10_000;

/** What a set of answers comes to. */
export class Tally {
  total = 0;
  /** Answers that stand though a call about their row failed. */
  partlyFailed = 0;
  usage: Usage = NO_USAGE;
  readonly models = new Set<string>();
  readonly statuses: Record<string, number> = Object.fromEntries(
    ANSWER_STATUSES.map((status) => [status, 0]),
  );
  /** How many answers failed for each cause. */
  readonly failures = new Map<string, number>();

  add(line: AnswerLine): void {
    this.total++;
    if ("model" in line && line.model) this.models.add(line.model);
    this.usage = addUsage(this.usage, line.usage);
    this.statuses[line.status] = (this.statuses[line.status] ?? 0) + 1;
    if ("warnings" in line && line.warnings?.some(({ code }) => code === "parts_failed"))
      this.partlyFailed++;
    if (!line.error) return;
    const cause = `${line.error.message} [${line.error.code}]`;
    const listed =
      this.failures.has(cause) || this.failures.size < MOST_LISTED ? cause : "Other causes";
    this.failures.set(listed, (this.failures.get(listed) ?? 0) + 1);
  }
}
