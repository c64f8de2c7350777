import checkIcon from "@lucide/icons/icons/check";
import chevronLeftIcon from "@lucide/icons/icons/chevron-left";
import chevronRightIcon from "@lucide/icons/icons/chevron-right";
import noteIcon from "@lucide/icons/icons/message-square";
import pencilIcon from "@lucide/icons/icons/pencil";
import undoIcon from "@lucide/icons/icons/undo-2";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { KEYS, type Reviewing } from "./use-review.ts";

const BUTTONS = [
  { command: "confirm", label: "Confirm", icon: checkIcon, look: "primary" },
  { command: "correct", label: "Correct", icon: pencilIcon, look: undefined },
  { command: "note", label: "Note", icon: noteIcon, look: undefined },
  { command: "undo", label: "Undo", icon: undoIcon, look: "quiet" },
  { command: "previous", label: "Previous", icon: chevronLeftIcon, look: "quiet" },
  { command: "next", label: "Next", icon: chevronRightIcon, look: "quiet" },
] as const;

export function ReviewBar({ review }: { review: Reviewing }): VNode {
  return (
    <div class="review-bar row wrap tight">
      <small role="status">{review.isAtEnd && "No other cell to look at."}</small>
      {BUTTONS.map(({ command, label, icon, look }) => (
        <Button
          icon={icon}
          key={command}
          look={look}
          aria-label={label}
          aria-keyshortcuts={KEYS[command]}
          aria-disabled={!review.allows(command)}
          onClick={() => review.run(command)}
        >
          {label} <kbd>{KEYS[command]}</kbd>
        </Button>
      ))}
    </div>
  );
}
