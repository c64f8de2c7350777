import type { LucideIconData } from "@lucide/icons";
import xIcon from "@lucide/icons/icons/x";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { focusDropZone } from "./drop-zone.tsx";
import { Icon } from "./icon.tsx";

interface FileRowProps {
  icon: LucideIconData;
  name: string;
  detail: string;
  actions?: VNode;
  children?: ComponentChildren;
  onRemove(): void;
}

export function FileRow({ icon, name, detail, actions, children, onRemove }: FileRowProps): VNode {
  function remove({ currentTarget }: { currentTarget: HTMLElement }): void {
    const row = currentTarget.closest("li");
    const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
    const next = neighbour?.querySelector<HTMLElement>(":scope > .row > :last-child");
    if (next) next.focus();
    else focusDropZone();
    onRemove();
  }

  return (
    <li class="file-row">
      <div class="row">
        <Icon shape={icon} />
        <span class="grow clipped" title={name}>
          {name}
        </span>
        <small>{detail}</small>
        {actions}
        <Button icon={xIcon} look="icon" aria-label={`Remove ${name}`} onClick={remove} />
      </div>
      {children}
    </li>
  );
}
