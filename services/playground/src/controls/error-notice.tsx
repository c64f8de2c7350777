import circleAlertIcon from "@lucide/icons/icons/circle-exclamation-point";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { inPageWords } from "../in-page-words.ts";
import { Icon } from "./icon.tsx";

interface ErrorNoticeProps {
  error: { message: string; code?: string } | undefined;
  /** For the failure of something that the user has just done. It brings the error into view. */
  takesFocus?: boolean;
}

export function ErrorNotice({ error, takesFocus }: ErrorNoticeProps): VNode | null {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    notice.current?.focus({ preventScroll: true });
    notice.current?.scrollIntoView({ block: "nearest" });
  }, [error, takesFocus]);
  if (!error) return null;
  return (
    <div ref={notice} tabIndex={-1} class="notice error" role="alert">
      <Icon shape={circleAlertIcon} />
      <p class="grow">
        {inPageWords(error.message)} <code>{error.code}</code>
      </p>
    </div>
  );
}
