import fileTextIcon from "@lucide/icons/icons/file-text";
import type { VNode } from "preact";
import { formatBytes, formatCount } from "../format.ts";
import { Button } from "./button.tsx";
import { focusDropZone } from "./drop-zone.tsx";
import { FileRow } from "./file-row.tsx";

const MOST_SHOWN = 200;

interface FileListProps {
  label: string;
  files: File[];
  detailOf?(file: File): string | undefined;
  onChange(files: File[]): void;
}

export function FileList({ label, files, detailOf, onChange }: FileListProps): VNode | null {
  if (files.length === 0) return null;
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  function clear(): void {
    focusDropZone();
    onChange([]);
  }
  return (
    <div class="stack tight">
      <div class="row spread">
        <small role="status">
          {formatCount(files.length, "file")} · {formatBytes(bytes)}
          {files.length > MOST_SHOWN && ` · the first ${MOST_SHOWN} are listed`}
        </small>
        <Button look="quiet" onClick={clear}>
          Remove all
        </Button>
      </div>
      <ul class="stack tight batch-files" aria-label={label}>
        {files.slice(0, MOST_SHOWN).map((file) => (
          <FileRow
            key={file.name}
            icon={fileTextIcon}
            name={file.name}
            detail={detailOf?.(file) ?? formatBytes(file.size)}
            onRemove={() => onChange(files.filter((other) => other !== file))}
          />
        ))}
      </ul>
    </div>
  );
}
