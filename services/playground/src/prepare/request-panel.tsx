import downloadIcon from "@lucide/icons/icons/download";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { IconButton } from "../controls/button.tsx";
import { CopyButton } from "../controls/copy-button.tsx";
import { TabPanel, Tabs } from "../controls/tabs.tsx";
import { jsonOf, shortJsonOf } from "../document/request-json.ts";
import { Code } from "../markup/code.tsx";
import { saveFile } from "../save-file.ts";
import { SERVER_URL } from "../session/create-client.ts";
import { useSession } from "../session/session.ts";
import type { Draft } from "./draft.ts";
import { curlSnippet, typeScriptSnippet } from "./snippets.ts";

const LANGUAGES = { Request: "json", curl: "bash", TypeScript: "typescript" } as const;
type Form = keyof typeof LANGUAGES;

export function RequestPanel({ draft, request }: { draft: Draft; request: object }): VNode {
  const { hasKey } = useSession();
  const [form, setForm] = useState<Form>("Request");
  const requestJson = () => jsonOf(request);
  const texts = useMemo(() => {
    const server = { url: SERVER_URL, needsKey: hasKey };
    return {
      Request: shortJsonOf(request),
      curl: curlSnippet(draft, server),
      TypeScript: typeScriptSnippet(draft, server),
    };
  }, [draft, request, hasKey]);

  const isRequest = form === "Request";
  return (
    <section class="panel" aria-label="Request and code">
      <div class="panel-bar row wrap">
        <Tabs
          id="request"
          label="Show as"
          names={Object.keys(LANGUAGES) as Form[]}
          selected={form}
          onSelect={setForm}
        />
        <span class="grow" />
        {isRequest && (
          <IconButton
            label="Download the request"
            icon={downloadIcon}
            onClick={() => saveFile("request.json", new Blob([requestJson()]))}
          />
        )}
        <CopyButton what={form} text={isRequest ? requestJson : () => texts[form]} />
      </div>
      <TabPanel id="request" selected={form}>
        <Code text={texts[form]} language={LANGUAGES[form]} />
      </TabPanel>
      <small class="panel-note">
        {isRequest
          ? "The body to send to the provider. Long texts are shortened here, and whole when copied."
          : "The same call from your own code. Run it in the folder that holds the files."}
      </small>
    </section>
  );
}
