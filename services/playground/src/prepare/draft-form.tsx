import type { VNode } from "preact";
import { SubmitButton } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { DropZone } from "../controls/drop-zone.tsx";
import { Field } from "../controls/field.tsx";
import { Form, textInput } from "../controls/form.tsx";
import { Spinner } from "../controls/placeholder.tsx";
import { LABELS, OPTIONS } from "../options.ts";
import { EXAMPLE_MODELS, TARGET_NAMES } from "../targets.ts";
import { type Draft, type Source, withUploads } from "./draft.ts";
import { SourceList } from "./source-list.tsx";
import { UrlForm } from "./url-form.tsx";

interface DraftFormProps {
  draft: Draft;
  isActive: boolean;
  isLoading: boolean;
  sheetsOf(source: Source): string[];
  /** While typing, since each run sends every file again. */
  onEdit(change: Partial<Draft>): void;
  /** Changes the draft and runs it. */
  onCommit(change: Partial<Draft>): void;
  onSubmit(): void;
}

export function DraftForm(props: DraftFormProps): VNode {
  const { draft, isActive, isLoading, onEdit, onCommit, onSubmit } = props;
  const { sources } = draft;

  const typing = (field: "question" | "model" | "budget" | "window" | "query") =>
    textInput(draft[field], (text) => onEdit({ [field]: text }));

  function addUrl(name: string): void {
    onCommit({ sources: [...sources.filter((source) => source.name !== name), { name }] });
  }

  function submitByKey(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
      event.currentTarget.requestSubmit();
  }

  return (
    <section class="sidebar stack" aria-label="Your request">
      <DropZone
        label="Drop files, or browse"
        hint="PDF, Word, PowerPoint, Excel, text and more"
        isActive={isActive}
        onFiles={(files) => onCommit({ sources: withUploads(sources, files) })}
      />
      <UrlForm onUrl={addUrl} />
      <Form class="stack" onSend={onSubmit} onKeyDown={submitByKey}>
        <SourceList
          sources={sources}
          sheetsOf={props.sheetsOf}
          onEdit={(sources) => onEdit({ sources })}
          onCommit={(sources) => onCommit({ sources })}
        />
        <Field label="Question">
          <textarea
            rows={3}
            dir="auto"
            placeholder="Ask something about the files"
            {...typing("question")}
          />
        </Field>
        <Choice
          label="Target"
          names={TARGET_NAMES}
          value={draft.target}
          onChange={(target) => onCommit({ target })}
        />
        <div class="pair">
          <Field label="Model">
            <input
              spellcheck={false}
              placeholder={EXAMPLE_MODELS[draft.target]}
              {...typing("model")}
            />
          </Field>
          <Field label={LABELS.max_input_tokens}>
            <input type="number" min={1} placeholder="No limit" {...typing("budget")} />
          </Field>
        </div>
        <Choice
          {...OPTIONS.overflow}
          value={draft.overflow}
          onChange={(overflow) => onCommit({ overflow })}
        />
        {draft.overflow === "relevant" && (
          <Field label={LABELS.query}>
            <input dir="auto" placeholder="The question's own words" {...typing("query")} />
          </Field>
        )}
        <details>
          <summary>More options</summary>
          <div class="pair">
            <Field label={LABELS.context_window}>
              <input
                pattern="auto|[1-9]\d*"
                placeholder="auto, or tokens"
                title="auto, or a number"
                {...typing("window")}
              />
            </Field>
            <Choice
              {...OPTIONS.pictures}
              value={draft.pictures}
              onChange={(pictures) => onCommit({ pictures })}
            />
            <Choice {...OPTIONS.ocr} value={draft.ocr} onChange={(ocr) => onCommit({ ocr })} />
            <Choice
              {...OPTIONS.on_error}
              value={draft.onError}
              onChange={(onError) => onCommit({ onError })}
            />
          </div>
        </details>
        <SubmitButton
          title="Ctrl+Enter"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          disabled={sources.length === 0}
        >
          {isLoading && <Spinner />} Prepare request
        </SubmitButton>
        <small>Files go only to this server. No model is called.</small>
      </Form>
    </section>
  );
}
