import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { draftOf, questionsOf } from "../questions/question-draft.ts";
import { QuestionEditor } from "../questions/question-editor.tsx";

import { RevisionDrawer, type RevisionProps } from "./revision-drawer.tsx";

export function QuestionsDrawer(props: RevisionProps & { addsOne: boolean }): VNode {
  const { asked, addsOne, revise, onClose } = props;
  const [drafts, setDrafts] = useState(() => [
    ...asked.columns.map(draftOf),
    ...(addsOne ? [draftOf()] : []),
  ]);
  const editor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const inputs = [...(editor.current?.querySelectorAll<HTMLElement>(".question") ?? [])];
    inputs.at(addsOne ? -1 : 0)?.focus();
  }, []);
  return (
    <RevisionDrawer
      title="Questions"
      onSubmit={async () => revise({ questions: questionsOf(drafts) })}
      onClose={onClose}
    >
      <div ref={editor}>
        <QuestionEditor drafts={drafts} onChange={setDrafts} />
      </div>
      <small>
        A new wording or type makes a new column, without the old one's answers and reviews. A new
        name keeps them.
      </small>
    </RevisionDrawer>
  );
}
