import xIcon from "@lucide/icons/icons/x";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button.tsx";

interface DrawerProps {
  title: string;
  /** Stays in view with the title. */
  bar?: VNode;
  /** A click beside it then leaves it open. */
  holdsEdits?: boolean;
  children: ComponentChildren;
  onClose(): void;
}

/** A panel over the page's side. The browser gives the focus back to what opened it. */
export function Drawer({ title, bar, holdsEdits, children, onClose }: DrawerProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="drawer"
      aria-label={title}
      closedby={holdsEdits ? "closerequest" : "any"}
      onClose={onClose}
    >
      <header class="row wrap">
        <h2 class="grow clipped" title={title}>
          {title}
        </h2>
        <IconButton label="Close" icon={xIcon} onClick={() => dialog.current?.close()} />
        {bar}
      </header>
      {children}
    </dialog>
  );
}
