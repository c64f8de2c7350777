import type { VNode } from "preact";
import { DropZone } from "../controls/drop-zone.tsx";
import { FileList } from "../controls/file-list.tsx";
import { withFiles } from "./inquiry.ts";

export function FilesField(props: { files: File[]; onChange(files: File[]): void }): VNode {
  const { files, onChange } = props;
  return (
    <>
      <DropZone
        label="Drop files, a folder or a ZIP"
        hint="PDF, scans, Word, Excel, email and more"
        isActive
        offersFolder
        onFiles={(added) => onChange(withFiles(files, added))}
      />
      <FileList label="Files to ask" files={files} onChange={onChange} />
    </>
  );
}
