import downloadIcon from "@lucide/icons/icons/download";
import type { VNode } from "preact";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Icon } from "../controls/icon.tsx";
import { Spinner } from "../controls/placeholder.tsx";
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
      <button
        type="button"
        class={`button ${look ?? ""}`}
        aria-label={`Download ${label ?? name}`}
        aria-disabled={isBusy}
        onClick={() => run(async () => saveFile(name, await read()))}
      >
        {isBusy ? <Spinner /> : <Icon shape={downloadIcon} />} {label ?? "Download"}
      </button>
    </>
  );
}
