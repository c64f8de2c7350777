import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FilesField } from "../ask/files-field.tsx";
import { checkUnchanged } from "../controls/chosen-files.ts";

import { RevisionDrawer, type RevisionProps } from "./revision-drawer.tsx";

export function FilesDrawer({ asked, revise, onClose }: RevisionProps): VNode {
  const [files, setFiles] = useState<File[]>([]);
  const known = new Set(asked.files);
  const replacing = files.map(({ name }) => name).filter((name) => known.has(name));
  return (
    <RevisionDrawer
      title="Add files"
      isReady={files.length > 0}
      onSubmit={() => checkUnchanged(files).then(() => revise({}, files))}
      onClose={onClose}
    >
      <FilesField files={files} onChange={setFiles} />
      {replacing.length > 0 && (
        <p class="notice warning" role="status">
          The table already has {replacing.join(", ")}. A file of the same name takes the place of
          the earlier one, and is asked again if it differs.
        </p>
      )}
    </RevisionDrawer>
  );
}
