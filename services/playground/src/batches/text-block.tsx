import type { ComponentChildren, VNode } from "preact";
import { CopyButton } from "../controls/copy-button.tsx";

interface TextBlockProps {
  title: string;
  copied(): string;
  children: ComponentChildren;
}

/** A drawer's panel of text, which can be copied whole. */
export function TextBlock({ title, copied, children }: TextBlockProps): VNode {
  return (
    <section class="panel" aria-label={title}>
      <div class="panel-bar row">
        <h3 class="grow">{title}</h3>
        <CopyButton what={title} text={copied} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so it takes the focus. */}
      <div class="panel-body" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
