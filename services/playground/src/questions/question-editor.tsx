import folderOpenIcon from "@lucide/icons/icons/folder-open";
import plusIcon from "@lucide/icons/icons/plus";
import saveIcon from "@lucide/icons/icons/save";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { openChooser } from "../controls/open-chooser.ts";
import { useAction } from "../controls/use-action.ts";
import { useRows } from "../controls/use-rows.ts";
import { saveFile } from "../save-file.ts";
import { useSession } from "../session/session.ts";
import {
  draftOf,
  isBlank,
  type QuestionDraft,
  questionsOf,
  repeatsIn,
  withQuestions,
} from "./question-draft.ts";
import { QuestionRow } from "./question-row.tsx";

interface QuestionEditorProps {
  drafts: QuestionDraft[];
  onChange(drafts: QuestionDraft[]): void;
}

export function QuestionEditor({ drafts, onChange }: QuestionEditorProps): VNode {
  const { client } = useSession();
  const filing = useAction();
  const rows = useRows<QuestionDraft, HTMLUListElement>(drafts, onChange);
  const latest = useRef(drafts);
  latest.current = drafts;
  const repeats = repeatsIn(drafts);
  const isEmpty = drafts.every(isBlank);

  function addAfter(at: number, questions: string[]): void {
    const added = questions.map((question) => draftOf({ question }));
    const here = drafts[at];
    if (here && isBlank(here)) rows.insert(at, added, 1);
    else rows.insert(at + 1, added);
  }

  async function load(file: File): Promise<void> {
    const questions = await client.readQuestions(file);
    onChange(withQuestions(latest.current, questions));
  }

  async function save(): Promise<void> {
    saveFile("questions.json", new Blob([`${JSON.stringify(questionsOf(drafts), null, 2)}\n`]));
  }

  return (
    <div class="stack tight">
      <ul ref={rows.host} class="questions stack tight" aria-label="Questions">
        {drafts.map((draft, at) => (
          <QuestionRow
            key={draft.key}
            {...{ draft, at }}
            repeats={repeats[at]}
            isRequired={isEmpty ? at === 0 : !isBlank(draft)}
            onEdit={(change) => rows.edit(at, change)}
            onMore={(questions) => addAfter(at, questions)}
            onRemove={drafts.length > 1 ? () => rows.remove(at) : undefined}
          />
        ))}
      </ul>
      <div class="row wrap">
        <Button icon={plusIcon} onClick={() => rows.insert(drafts.length, [draftOf()])}>
          Add a question
        </Button>
        <span class="grow" />
        <Button
          icon={folderOpenIcon}
          look="quiet"
          title="Text, CSV, JSON or a workbook"
          onClick={() => openChooser({}, ({ files }) => filing.run(() => load(files?.[0] as File)))}
        >
          Load from a file
        </Button>
        <Button icon={saveIcon} look="quiet" disabled={isEmpty} onClick={() => filing.run(save)}>
          Save to a file
        </Button>
      </div>
      <ErrorNotice error={filing.error} takesFocus />
    </div>
  );
}
