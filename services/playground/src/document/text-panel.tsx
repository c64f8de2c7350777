import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Picker } from "../controls/choice.tsx";
import { CopyButton } from "../controls/copy-button.tsx";
import { TabPanel, Tabs } from "../controls/tabs.tsx";
import { FileText } from "./file-text.tsx";
import type { ShownFile } from "./shown-files.ts";

const FORMS = ["Rendered", "Raw"] as const;
const STATUS_NOTES = { ok: "", truncated: " (cut)", failed: " (unreadable)" };

interface TextPanelProps {
  id?: string;
  files: ShownFile[];
  /** The field that a file's error or warning asks for. */
  remedyOf?(report: ShownFile["report"]): VNode | undefined;
}

export function TextPanel({ id = "text", files, remedyOf }: TextPanelProps): VNode | null {
  const [form, setForm] = useState<(typeof FORMS)[number]>("Rendered");
  const [choice, setChoice] = useState({ at: 0, among: files.length });
  // A file that has just been added is the one to show.
  if (choice.among !== files.length) {
    setChoice({ at: choice.among < files.length ? choice.among : 0, among: files.length });
  }
  const { at } = choice;
  const file = files[at];
  if (!file) return null;
  const { filename, sha256 } = file.report;
  const names = files.map(
    ({ report }, index) =>
      `${index + 1} of ${files.length}: ${report.filename}${STATUS_NOTES[report.status]}`,
  );
  return (
    <section class="panel" aria-label="Extracted text">
      <div class="panel-bar row wrap spread">
        {files.length === 1 ? (
          <h2 class="grow clipped" title={filename}>
            {filename}
          </h2>
        ) : (
          <div class="grow">
            <Picker
              label="File"
              names={names}
              at={at}
              onPick={(at) => setChoice({ ...choice, at })}
            />
          </div>
        )}
        <Tabs id={id} label="Show text" names={FORMS} selected={form} onSelect={setForm} />
        <CopyButton what="text" text={() => file.body} />
      </div>
      <TabPanel key={`${at} ${sha256}`} id={id} selected={form}>
        <FileText file={file} isRaw={form === "Raw"} remedy={remedyOf?.(file.report)} />
      </TabPanel>
    </section>
  );
}
