import xIcon from "@lucide/icons/icons/x";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

interface DrawerProps {
  title: string;
  children: ComponentChildren;
  onClose(): void;
}

/** A panel over the page's side. The browser gives the focus back to what opened it. */
export function Drawer({ title, children, onClose }: DrawerProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="drawer" aria-label={title} closedby="any" onClose={onClose}>
      <header class="row">
        <h2 class="grow clipped" title={title}>
          {title}
        </h2>
        <button
          type="button"
          class="button icon"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          <Icon shape={xIcon} />
        </button>
      </header>
      {children}
    </dialog>
  );
}
