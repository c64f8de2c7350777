import circleCheckIcon from "@lucide/icons/icons/circle-check";
import circleDashedIcon from "@lucide/icons/icons/circle-dashed";
import circleQuestionIcon from "@lucide/icons/icons/circle-question-mark";
import circleXIcon from "@lucide/icons/icons/circle-x";
import fileXIcon from "@lucide/icons/icons/file-x";
import flagIcon from "@lucide/icons/icons/flag";
import minusIcon from "@lucide/icons/icons/minus";
import splitIcon from "@lucide/icons/icons/split";
import userCheckIcon from "@lucide/icons/icons/user-check";
import userPenIcon from "@lucide/icons/icons/user-pen";
import type { VNode } from "preact";
import { Icon } from "../controls/icon.tsx";
import type { Filter } from "./answer-table.ts";

export const MARKS = {
  open: { name: "Needs a look", icon: flagIcon, meaning: "" },
  verified: {
    name: "Verified",
    icon: circleCheckIcon,
    meaning: "The quotes are in the file, and hold the answer's numbers, dates and names.",
  },
  unverified: { name: "Unverified", icon: circleQuestionIcon, meaning: "" },
  conflict: { name: "Conflict", icon: splitIcon, meaning: "Parts gave different answers." },
  not_found: {
    name: "Not found",
    icon: minusIcon,
    meaning: "The model read everything, and found no answer.",
  },
  not_found_in_excerpt: {
    name: "Not in what was read",
    icon: circleDashedIcon,
    meaning: "The answer may be in what the model did not see.",
  },
  failed: { name: "Failed", icon: circleXIcon, meaning: "" },
  confirmed: { name: "Confirmed", icon: userCheckIcon, meaning: "" },
  corrected: { name: "Corrected", icon: userPenIcon, meaning: "" },
  unreadable: { name: "Unreadable", icon: fileXIcon, meaning: "" },
} satisfies Record<Filter, unknown>;

/** An icon and words, so that no status rests on its colour. */
export function Status({ mark }: { mark: Filter }): VNode {
  return (
    <span class="status row" data-mark={mark}>
      <Icon shape={MARKS[mark].icon} />
      {MARKS[mark].name}
    </span>
  );
}
