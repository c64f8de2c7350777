import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export const VIEWS = { prepare: "Prepare", ask: "Ask", batches: "Batches" };
export type View = keyof typeof VIEWS;

export interface Route {
  view: View;
  batchId?: string;
}

export function linkTo(view: View, batchId?: string): string {
  return view === "prepare" ? "#/" : `#/${view}${batchId ? `/${batchId}` : ""}`;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    window.addEventListener("hashchange", follow);
    follow();
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  const [, view, batchId] = hash.split("/");
  return view === "batches" || view === "ask" ? { view, batchId } : { view: "prepare" };
}

/** Brings the keyboard to a batch that opens or closes, and in a narrow window the eye too. */
export function useStage(batchId: string | undefined): RefObject<HTMLElement | null> {
  const stage = useRef<HTMLElement>(null);
  const before = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (batchId || before.current) stage.current?.focus({ preventScroll: !batchId });
    before.current = batchId;
  }, [batchId]);
  return stage;
}
