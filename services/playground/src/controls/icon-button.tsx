import type { LucideIconData } from "@lucide/icons";
import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

interface IconButtonProps {
  label: string;
  shape: LucideIconData;
  onClick(): void;
}

export function IconButton({ label, shape, onClick }: IconButtonProps): VNode {
  return (
    <button type="button" class="button icon" aria-label={label} title={label} onClick={onClick}>
      <Icon shape={shape} />
    </button>
  );
}
