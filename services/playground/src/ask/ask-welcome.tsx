import tableIcon from "@lucide/icons/icons/table-2";
import type { VNode } from "preact";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Icon } from "../controls/icon.tsx";
import { Placeholder } from "../controls/placeholder.tsx";
import { useAction } from "../controls/use-action.ts";
import { loadSample, SAMPLES } from "../samples.ts";
import type { Inquiry } from "./inquiry.ts";

const QUESTIONS = ["Which company is this about?", "What is the largest amount of money in it?"];

export function AskWelcome({ onSample }: { onSample(change: Partial<Inquiry>): void }): VNode {
  const loading = useAction();

  async function fill(): Promise<void> {
    onSample({
      files: await Promise.all(SAMPLES.map(loadSample)),
      questions: QUESTIONS.join("\n"),
    });
    document.querySelector<HTMLElement>(".view:not([hidden]) textarea")?.focus();
  }

  return (
    <Placeholder icon={<Icon shape={tableIcon} />} title="Ask every file the same questions">
      <p>
        You get a table with a row for each file and a column for each question. Every answer comes
        with a quote, which Attache looks up in the file, so that you can check it.
      </p>
      <button type="button" class="button" onClick={() => loading.run(fill)}>
        Fill in a sample
      </button>
      <ErrorNotice error={loading.error} takesFocus />
    </Placeholder>
  );
}
