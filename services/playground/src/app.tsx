import arrowUpRightIcon from "@lucide/icons/icons/arrow-up-right";
import keyRoundIcon from "@lucide/icons/icons/key-round";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { AskView } from "./ask/ask-view.tsx";
import { EMPTY_INQUIRY, withFiles } from "./ask/inquiry.ts";
import { BatchesView } from "./batches/batches-view.tsx";
import { Button } from "./controls/button.tsx";
import { Icon } from "./controls/icon.tsx";
import { PrepareView } from "./prepare/prepare-view.tsx";
import { linkTo, useRoute, VIEWS, type View } from "./route.ts";
import { createClient } from "./session/create-client.ts";
import { KeyDialog } from "./session/key-dialog.tsx";
import { Reconnecting } from "./session/reconnecting.tsx";
import { SessionContext } from "./session/session.ts";
import { ThemeButton } from "./theme-button.tsx";

const STORAGE_NAME = "attache-key";

export function App(): VNode {
  const { view, batchId } = useRoute();
  const [key, setKey] = useState(() => sessionStorage.getItem(STORAGE_NAME) ?? "");
  const [wasRefused, setRefused] = useState(false);
  const [isAsking, setAsking] = useState(false);
  // Held here, since files come to it from Batches too.
  const [inquiry, setInquiry] = useState(EMPTY_INQUIRY);
  const askAbout = (files: File[]) =>
    setInquiry((now) => ({ ...now, files: withFiles(now.files, files) }));

  const session = useMemo(() => {
    const client = createClient(key, () => {
      setRefused(true);
      setAsking(true);
    });
    return { client, hasKey: key !== "" };
  }, [key]);

  useEffect(() => {
    sessionStorage.setItem(STORAGE_NAME, key);
    // Finds out at once whether a key is needed. Any other failure shows at the first real call.
    const asking = new AbortController();
    session.client.batches.list({ limit: 1, signal: asking.signal }).catch(() => {});
    return () => asking.abort();
  }, [key, session]);

  const placeIn = (own: View) => (own === view ? { isActive: true, batchId } : { isActive: false });
  return (
    <SessionContext.Provider value={session}>
      <header class="top-bar row wrap">
        <h1 class="row">
          <img src="playground/logo.svg" alt="" width={26} height={26} />
          Attache
        </h1>
        <nav class="row">
          {(Object.keys(VIEWS) as View[]).map((each) => (
            <a key={each} href={linkTo(each)} aria-current={view === each ? "page" : undefined}>
              {VIEWS[each]}
            </a>
          ))}
          <a href="docs" class="row" target="_blank" rel="noopener">
            API reference <Icon shape={arrowUpRightIcon} />
          </a>
        </nav>
        {(session.hasKey || wasRefused) && (
          <Button icon={keyRoundIcon} look="quiet" onClick={() => setAsking(true)}>
            {session.hasKey ? "Change key" : "Enter key"}
          </Button>
        )}
        <ThemeButton />
      </header>
      {/* All stay mounted, so that a look at another view loses no file or upload. */}
      <main>
        <PrepareView isActive={view === "prepare"} />
        <AskView {...placeIn("ask")} inquiry={inquiry} onInquiry={setInquiry} />
        <BatchesView {...placeIn("batches")} onAsk={askAbout} />
      </main>
      <Reconnecting />
      {isAsking && (
        <KeyDialog hasKey={session.hasKey} onKey={setKey} onClose={() => setAsking(false)} />
      )}
    </SessionContext.Provider>
  );
}
