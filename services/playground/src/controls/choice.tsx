import type { VNode } from "preact";
import { Field } from "./field.tsx";

interface ChoiceProps<Value extends string> {
  label: string;
  /** What each value is called. */
  names: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { label, names, value, onChange } = props;
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {optionsOf(Object.entries(names))}
      </select>
    </Field>
  );
}

interface PickerProps {
  label: string;
  names: string[];
  at: number | undefined;
  onPick(at: number): void;
}

/** Picks from a list by position, and shows no label. */
export function Picker({ label, names, at, onPick }: PickerProps): VNode {
  return (
    <select
      aria-label={label}
      value={at}
      onChange={(event) => onPick(event.currentTarget.selectedIndex)}
    >
      {optionsOf(Object.entries(names))}
    </select>
  );
}

export function optionsOf(names: [value: string, name: string][]): VNode[] {
  return names.map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}
