import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FilesField } from "../ask/files-field.tsx";
import { type Upload, uploadsOf } from "../ask/inquiry.ts";
import { checkUnchanged } from "../controls/chosen-files.ts";
import { formatCount } from "../format.ts";

import { RevisionDrawer, type RevisionProps } from "./revision-drawer.tsx";

export function FilesDrawer({ asked, revise, onClose }: RevisionProps): VNode {
  const [files, setFiles] = useState<File[]>([]);
  const known = new Set(asked.files);
  const knownAmong = (all: Upload[]) => all.map(([path]) => path).filter((path) => known.has(path));
  // A folder of folders is one new row, unless it is the one that the table was made from.
  const unwrapped = uploadsOf({ files, rows: asked.settings.rows });
  const uploads =
    knownAmong(unwrapped).length > 0 ? unwrapped : uploadsOf({ files, rows: "files" });
  const replacing = knownAmong(uploads);
  return (
    <RevisionDrawer
      title="Add files"
      isReady={files.length > 0}
      onSubmit={() => checkUnchanged(files).then(() => revise({}, uploads))}
      onClose={onClose}
    >
      <FilesField files={files} onChange={setFiles} />
      {replacing.length > 0 && (
        <p class="notice warning" role="status">
          The table already has {formatCount(replacing.length, "file")} of these, starting with{" "}
          {replacing[0]}. Each takes the place of the earlier one, and is asked again if it differs.
        </p>
      )}
    </RevisionDrawer>
  );
}
