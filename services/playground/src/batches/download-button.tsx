import downloadIcon from "@lucide/icons/icons/download";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { useAction } from "../controls/use-action.ts";
import { saveFile } from "../save-file.ts";

interface DownloadButtonProps {
  name: string;
  label?: string;
  look?: "quiet" | "primary";
  read(): Promise<Blob>;
}

export function DownloadButton({ name, label, look, read }: DownloadButtonProps): VNode {
  const { isBusy, error, run } = useAction();
  return (
    <>
      <ErrorNotice error={error} takesFocus />
      <Button
        look={look}
        icon={downloadIcon}
        isBusy={isBusy}
        aria-label={`Download ${label ?? name}`}
        onClick={() => run(async () => saveFile(name, await read()))}
      >
        {label ?? "Download"}
      </Button>
    </>
  );
}
