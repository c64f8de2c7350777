import chevronLeftIcon from "@lucide/icons/icons/chevron-left";
import chevronRightIcon from "@lucide/icons/icons/chevron-right";
import type { VNode } from "preact";
import { Button } from "./button.tsx";
import { Picker } from "./choice.tsx";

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
  const names = Array.from({ length: count }, (_, index) => `${noun} ${index + 1} of ${count}`);
  const step = (to: number, label: string) => ({
    "aria-label": `${label} ${noun.toLowerCase()}`,
    // A disabled button would drop the focus.
    "aria-disabled": to < 0 || to >= count,
    onClick: () => to >= 0 && to < count && onMove(to),
  });
  return (
    <div class="pager row tight">
      <Button icon={chevronLeftIcon} look="icon" {...step(at - 1, "Previous")} />
      <Picker label={noun} names={names} at={at} onPick={onMove} />
      <Button icon={chevronRightIcon} look="icon" {...step(at + 1, "Next")} />
    </div>
  );
}
