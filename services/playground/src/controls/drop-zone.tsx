import uploadIcon from "@lucide/icons/icons/upload";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { filesOfDrop, filesOfInput } from "./chosen-files.ts";
import { ErrorNotice } from "./error-notice.tsx";
import { Icon } from "./icon.tsx";
import { openChooser } from "./open-chooser.ts";

interface DropZoneProps {
  label: string;
  hint: string;
  /** Whether its view is showing, and so takes the files dropped anywhere on the page. */
  isActive: boolean;
  /** Adds a button for it. A folder can always be dropped. */
  offersFolder?: boolean;
  onFiles(files: File[]): void;
}

/** Moves the focus to the showing drop zone, for when the button that has it is about to go. */
export function focusDropZone(): void {
  document.querySelector<HTMLElement>(".view:not([hidden]) .drop-zone input")?.focus();
}

export function DropZone({ label, hint, isActive, offersFolder, onFiles }: DropZoneProps): VNode {
  const [isOver, setOver] = useState(false);
  const [error, setError] = useState<Error>();
  const latest = useRef(onFiles);
  latest.current = onFiles;

  function take(files: File[]): void {
    setError(files.length === 0 ? new Error("That folder holds no files.") : undefined);
    if (files.length > 0) latest.current(files);
  }

  useEffect(() => {
    if (!isActive) return;
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") filesOfDrop(event.dataTransfer).then(take, setError);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [isActive]);

  const chooseFolder = () =>
    openChooser({ webkitdirectory: true }, (input) => take(filesOfInput(input)));

  return (
    <div class="stack tight">
      <label class="drop-zone" data-over={isOver}>
        <Icon shape={uploadIcon} />
        <strong>{label}</strong>
        <small>{hint}</small>
        <input
          type="file"
          class="hidden-visually"
          multiple
          onChange={({ currentTarget: input }) => {
            if (input.files?.length) take(filesOfInput(input));
            // Otherwise choosing the same file again would go unnoticed.
            input.value = "";
          }}
        />
      </label>
      {offersFolder && (
        <Button look="quiet" onClick={chooseFolder}>
          Choose a folder
        </Button>
      )}
      <ErrorNotice error={error} takesFocus />
    </div>
  );
}
