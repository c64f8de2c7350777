import filePlusIcon from "@lucide/icons/icons/file-plus";
import pencilIcon from "@lucide/icons/icons/pencil";
import plusIcon from "@lucide/icons/icons/plus";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { FilesDrawer } from "./files-drawer.tsx";
import { QuestionsDrawer } from "./questions-drawer.tsx";
import type { RevisionProps } from "./revision-drawer.tsx";

const BUTTONS = [
  { opens: "question", label: "Add question", icon: plusIcon },
  { opens: "questions", label: "Edit questions", icon: pencilIcon },
  { opens: "files", label: "Add files", icon: filePlusIcon },
] as const;

/** The buttons that change an open table's questions and files. */
export function ReviseTable(props: Omit<RevisionProps, "onClose"> & { isBusy: boolean }): VNode {
  const { isBusy, ...revision } = props;
  const [open, setOpen] = useState<(typeof BUTTONS)[number]["opens"]>();
  const onClose = () => setOpen(undefined);
  return (
    <>
      {BUTTONS.map(({ opens, label, icon }) => (
        <Button
          icon={icon}
          key={opens}
          look="quiet"
          disabled={isBusy}
          onClick={() => setOpen(opens)}
        >
          {label}
        </Button>
      ))}
      {open === "files" && <FilesDrawer {...revision} onClose={onClose} />}
      {open && open !== "files" && (
        <QuestionsDrawer {...revision} addsOne={open === "question"} onClose={onClose} />
      )}
    </>
  );
}
