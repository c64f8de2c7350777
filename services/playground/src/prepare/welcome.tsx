import fileTextIcon from "@lucide/icons/icons/file-text";
import scanTextIcon from "@lucide/icons/icons/scan-text";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Icon } from "../controls/icon.tsx";
import { Placeholder } from "../controls/placeholder.tsx";
import { useAction } from "../controls/use-action.ts";
import { loadSample, SAMPLES, type Sample } from "../samples.ts";
import type { Draft } from "./draft.ts";

interface WelcomeProps {
  /** A sample's question takes the place of another sample's, and never of the user's own. */
  typed: string;
  onSample(change: Partial<Draft>): void;
}

export function Welcome({ typed, onSample }: WelcomeProps): VNode {
  const loading = useAction();

  async function open(sample: Sample): Promise<void> {
    const { name, question } = sample;
    const sources = [{ name, upload: await loadSample(sample), isSample: true }];
    const isOwn = typed.trim() && !SAMPLES.some((each) => each.question === typed);
    onSample(isOwn ? { sources } : { sources, question });
  }

  return (
    <Placeholder icon={<Icon shape={scanTextIcon} />} title="See what the model will see">
      <p>
        Add a file to get its text, its token count and the request that your provider accepts. Or
        try a sample:
      </p>
      <div class="row wrap">
        {SAMPLES.map((sample) => (
          <Button
            icon={fileTextIcon}
            key={sample.name}
            onClick={() => loading.run(() => open(sample))}
          >
            {sample.name}
          </Button>
        ))}
      </div>
      <ErrorNotice error={loading.error} takesFocus />
    </Placeholder>
  );
}
