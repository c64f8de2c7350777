import type { Answer, AnswerStatus } from "@attache/client";
import circleCheckIcon from "@lucide/icons/icons/circle-check";
import circleDashedIcon from "@lucide/icons/icons/circle-dashed";
import circleQuestionIcon from "@lucide/icons/icons/circle-question-mark";
import circleXIcon from "@lucide/icons/icons/circle-x";
import minusIcon from "@lucide/icons/icons/minus";
import splitIcon from "@lucide/icons/icons/split";
import type { VNode } from "preact";
import { Icon } from "../controls/icon.tsx";

export const STATUSES = {
  verified: {
    name: "Quote found",
    icon: circleCheckIcon,
    meaning: "The quote is in the file. That does not prove the answer right: read the quote.",
  },
  unverified: {
    name: "Quote not found",
    icon: circleQuestionIcon,
    meaning: "The model gave an answer, but no quote that is in the file.",
  },
  conflict: {
    name: "Conflict",
    icon: splitIcon,
    meaning: "Parts of the file gave different answers.",
  },
  not_found: {
    name: "No answer",
    icon: minusIcon,
    meaning: "The model saw the whole file, and found no answer.",
  },
  not_found_in_excerpt: {
    name: "None in the excerpt",
    icon: circleDashedIcon,
    meaning: "The model saw only part of the file, and found no answer there.",
  },
  failed: { name: "Failed", icon: circleXIcon, meaning: "" },
} satisfies Record<AnswerStatus, unknown>;

/** An icon and words, so that no status rests on its colour. */
export function Status({ status }: { status: AnswerStatus }): VNode {
  return (
    <span class="status row tight" data-status={status}>
      <Icon shape={STATUSES[status].icon} />
      {STATUSES[status].name}
    </span>
  );
}

export function textOf(answer: unknown): string {
  if (answer === null || answer === undefined) return "";
  return typeof answer === "string" ? answer : JSON.stringify(answer);
}

export function summaryOf({ answer, candidates, error }: Answer): string {
  if (error) return error.message;
  return candidates?.map((each) => textOf(each.answer)).join(" / ") ?? textOf(answer);
}
