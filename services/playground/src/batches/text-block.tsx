import type { ComponentChildren, VNode } from "preact";
import { CopyButton } from "../controls/copy-button.tsx";
import { Panel, PanelBody } from "../controls/panel.tsx";

interface TextBlockProps {
  title: string;
  copied(): string;
  children: ComponentChildren;
}

/** A drawer's panel of text, which can be copied whole. */
export function TextBlock({ title, copied, children }: TextBlockProps): VNode {
  return (
    <Panel title={title} bar={<CopyButton what={title} text={copied} />}>
      <PanelBody>{children}</PanelBody>
    </Panel>
  );
}
