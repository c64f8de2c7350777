import checkIcon from "@lucide/icons/icons/check";
import copyIcon from "@lucide/icons/icons/copy";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

const FEEDBACK_MS = 2000;

export function CopyButton({ what, text }: { what: string; text(): string }): VNode {
  const [outcome, setOutcome] = useState<"Copied" | "Copying is blocked">();

  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("Copied");
    } catch {
      // Browsers offer the clipboard only over https or on localhost.
      setOutcome("Copying is blocked");
    }
  }

  return (
    <Button look="quiet" aria-label={`Copy ${what}`} onClick={copy}>
      <Icon shape={outcome === "Copied" ? checkIcon : copyIcon} />
      <span aria-live="polite">{outcome ?? "Copy"}</span>
    </Button>
  );
}
