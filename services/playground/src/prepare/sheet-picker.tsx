import type { VNode } from "preact";
import type { Source } from "./draft.ts";

interface SheetPickerProps {
  all: string[];
  picked?: string[];
  onChange(sheets: Source["sheets"]): void;
}

export function SheetPicker({ all, picked = all, onChange }: SheetPickerProps): VNode | null {
  if (all.length < 2) return null;
  return (
    <fieldset class="sheets row wrap">
      <legend>Sheets</legend>
      {all.map((name) => (
        <label key={name} class="row tight">
          <input
            type="checkbox"
            checked={picked.includes(name)}
            // A file needs at least one.
            disabled={picked.length === 1 && picked.includes(name)}
            onChange={() =>
              onChange({
                all,
                picked: all.filter((each) => picked.includes(each) !== (each === name)),
              })
            }
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
