import type { VNode } from "preact";

/** A row of labelled values. */
export function Figures({ values }: { values: Record<string, string | VNode> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(values).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
