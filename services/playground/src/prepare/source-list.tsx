import fileTextIcon from "@lucide/icons/icons/file-text";
import linkIcon from "@lucide/icons/icons/link";
import slidersHorizontalIcon from "@lucide/icons/icons/sliders-horizontal";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Field } from "../controls/field.tsx";
import { FileRow } from "../controls/file-row.tsx";
import { textInput } from "../controls/form.tsx";
import { formatBytes } from "../format.ts";
import { type Source, withChange } from "./draft.ts";
import { SheetPicker } from "./sheet-picker.tsx";

interface SourceListProps {
  sources: Source[];
  sheetsOf(source: Source): string[];
  /** While typing. */
  onEdit(sources: Source[]): void;
  onCommit(sources: Source[]): void;
}

function SourceRow({
  source,
  sources,
  sheetsOf,
  onEdit,
  onCommit,
}: SourceListProps & { source: Source }): VNode {
  const { name, upload, pages = "", password = "", encoding = "" } = source;
  const [isOpen, setOpen] = useState(false);
  const edit = (change: Partial<Source>) => onEdit(withChange(sources, name, change));
  return (
    <FileRow
      icon={upload ? fileTextIcon : linkIcon}
      name={name}
      detail={pages ? `pages ${pages}` : upload ? formatBytes(upload.size) : ""}
      onRemove={() => onCommit(sources.filter((other) => other !== source))}
      actions={
        <Button
          icon={slidersHorizontalIcon}
          look="icon"
          aria-label={`Options for ${name}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      }
    >
      {isOpen && (
        <div class="pair">
          <Field label="Pages or slides">
            <input placeholder="1-5,9" {...textInput(pages, (pages) => edit({ pages }))} />
          </Field>
          <Field label="Password">
            <input
              type="password"
              autocomplete="off"
              {...textInput(password, (password) => edit({ password }))}
            />
          </Field>
          <Field label="Encoding">
            <input
              placeholder="Detected"
              spellcheck={false}
              {...textInput(encoding, (encoding) => edit({ encoding }))}
            />
          </Field>
        </div>
      )}
      <SheetPicker
        all={sheetsOf(source)}
        picked={source.sheets?.picked}
        onChange={(sheets) => onCommit(withChange(sources, name, { sheets }))}
      />
    </FileRow>
  );
}

export function SourceList(props: SourceListProps): VNode | null {
  if (props.sources.length === 0) return null;
  return (
    <ul class="stack tight" aria-label="Files">
      {props.sources.map((source) => (
        <SourceRow key={source.name} source={source} {...props} />
      ))}
    </ul>
  );
}
