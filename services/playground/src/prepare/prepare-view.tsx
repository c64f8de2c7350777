import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Placeholder, Spinner } from "../controls/placeholder.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatCount } from "../format.ts";
import { useSession } from "../session/session.ts";
import { type Draft, EMPTY_DRAFT, withChange } from "./draft.ts";
import { DraftForm } from "./draft-form.tsx";
import { Failure } from "./failure.tsx";
import { OutcomePanels } from "./outcome-panels.tsx";
import { runDraft, sheetsOf } from "./run-draft.ts";
import { Welcome } from "./welcome.tsx";

export function PrepareView({ isActive }: { isActive: boolean }): VNode {
  const { client } = useSession();
  const stage = useRef<HTMLElement>(null);
  const [{ draft, committed }, setDrafts] = useState({
    draft: EMPTY_DRAFT,
    committed: EMPTY_DRAFT,
  });
  const hasFiles = committed.sources.length > 0;
  const {
    value: outcome,
    error,
    isLoading,
  } = useLoad(
    async (signal) => (hasFiles ? runDraft(client, committed, signal) : undefined),
    [client, committed, hasFiles],
    { reconnects: false },
  );

  function edit(change: Partial<Draft>): void {
    setDrafts((drafts) => ({ ...drafts, draft: { ...drafts.draft, ...change } }));
  }

  function commit(change: Partial<Draft>): void {
    setDrafts((drafts) => {
      const changed = { ...drafts.draft, ...change };
      return { draft: changed, committed: changed };
    });
  }

  /** For a button on the stage, which is about to go and would take the focus with it. */
  function commitFromStage(change: Partial<Draft>): void {
    commit(change);
    stage.current?.focus();
  }

  function submit(): void {
    commit({});
    // In a narrow window the result lies below the form.
    stage.current?.scrollIntoView();
  }

  function result(): VNode {
    if (!hasFiles) return <Welcome typed={draft.question} onSample={commitFromStage} />;
    if (error)
      return (
        <Failure
          error={error}
          draft={committed}
          sources={draft.sources}
          onCommit={commitFromStage}
        />
      );
    if (outcome)
      return (
        <OutcomePanels
          outcome={outcome}
          isEdited={draft !== committed}
          onRemedy={({ name }, remedy) =>
            commitFromStage({ sources: withChange(draft.sources, name, remedy) })
          }
        />
      );
    return (
      <Placeholder
        icon={<Spinner />}
        title={`Reading ${formatCount(committed.sources.length, "file")}`}
      >
        <p>Scanned pages take a few seconds each.</p>
      </Placeholder>
    );
  }

  const isBusy = hasFiles && isLoading;
  const done = outcome && `Prepared: ${formatCount(outcome.prepared.input_tokens, "token")}`;
  return (
    <div class="view" hidden={!isActive}>
      <DraftForm
        draft={draft}
        isActive={isActive}
        isLoading={isBusy}
        sheetsOf={(source) => sheetsOf(source, outcome)}
        onEdit={edit}
        onCommit={commit}
        onSubmit={submit}
      />
      <section ref={stage} tabIndex={-1} class="stage stack" aria-label="Result" aria-busy={isBusy}>
        {result()}
      </section>
      <p class="hidden-visually" role="status">
        {isBusy ? "Preparing" : done}
      </p>
    </div>
  );
}
