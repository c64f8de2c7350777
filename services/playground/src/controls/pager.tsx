import chevronLeftIcon from "@lucide/icons/icons/chevron-left";
import chevronRightIcon from "@lucide/icons/icons/chevron-right";
import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

interface PagerProps {
  /** What one step is called. */
  noun: string;
  /** From 0. */
  at: number;
  count: number;
  onMove(to: number): void;
}

export function Pager({ noun, at, count, onMove }: PagerProps): VNode | null {
  if (count < 2) return null;
  const step = (to: number, label: string) => ({
    "aria-label": `${label} ${noun.toLowerCase()}`,
    // A disabled button would drop the focus.
    "aria-disabled": to < 0 || to >= count,
    onClick: () => to >= 0 && to < count && onMove(to),
  });
  return (
    <div class="pager row tight">
      <button type="button" class="button icon" {...step(at - 1, "Previous")}>
        <Icon shape={chevronLeftIcon} />
      </button>
      <select
        aria-label={noun}
        value={at}
        onChange={(event) => onMove(event.currentTarget.selectedIndex)}
      >
        {Array.from({ length: count }, (_, index) => (
          <option key={index} value={index}>
            {noun} {index + 1} of {count}
          </option>
        ))}
      </select>
      <button type="button" class="button icon" {...step(at + 1, "Next")}>
        <Icon shape={chevronRightIcon} />
      </button>
    </div>
  );
}
