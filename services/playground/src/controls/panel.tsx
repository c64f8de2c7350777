import type { ComponentChildren, ComponentProps, VNode } from "preact";

interface PanelProps {
  title: string;
  /** Stands beside the title. */
  bar: VNode;
  children: ComponentChildren;
}

export function Panel({ title, bar, children }: PanelProps): VNode {
  return (
    <section class="panel" aria-label={title}>
      <div class="panel-bar row wrap">
        <h3 class="grow">{title}</h3>
        {bar}
      </div>
      {children}
    </section>
  );
}

export function PanelBody(props: ComponentProps<"div"> & { class?: string }): VNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so it takes the focus.
  return <div {...props} class={`panel-body ${props.class ?? ""}`} tabIndex={0} />;
}
