import type { ComponentChildren, VNode } from "preact";
import { PanelBody } from "./panel.tsx";

interface TabsProps<Name extends string> {
  /** Shared with the `TabPanel`. */
  id: string;
  label: string;
  names: readonly Name[];
  selected: Name;
  onSelect(name: NoInfer<Name>): void;
}

export function Tabs<Name extends string>(props: TabsProps<Name>): VNode {
  const { id, label, names, selected, onSelect } = props;

  function moveByKey(event: KeyboardEvent): void {
    const at = names.indexOf(selected);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const name = to === undefined ? undefined : names.at(to % names.length);
    if (name === undefined) return;
    event.preventDefault();
    onSelect(name);
    document.getElementById(`${id}-${name}`)?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveByKey}>
      {names.map((name) => (
        <button
          key={name}
          id={`${id}-${name}`}
          type="button"
          role="tab"
          aria-selected={name === selected}
          aria-controls={id}
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function TabPanel(props: {
  id: string;
  selected: string;
  children: ComponentChildren;
}): VNode {
  const { id, selected, children } = props;
  return (
    <PanelBody id={id} role="tabpanel" aria-labelledby={`${id}-${selected}`}>
      {children}
    </PanelBody>
  );
}
