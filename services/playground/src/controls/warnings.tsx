import type { Warning } from "@attache/protocol/core";
import triangleAlertIcon from "@lucide/icons/icons/triangle-exclamation-point";
import type { VNode } from "preact";
import { inPageWords, labelOf } from "../in-page-words.ts";
import { Icon } from "./icon.tsx";

export function Warnings({
  warnings,
}: {
  warnings: (Warning & { about?: string })[];
}): VNode | null {
  if (warnings.length === 0) return null;
  return (
    <ul class="stack tight" aria-label="Warnings">
      {warnings.map(({ code, message, param, about = labelOf(param) }) => (
        <li key={code + message + param + about} class="notice warning">
          <Icon shape={triangleAlertIcon} />
          <p>
            {about && <strong>{about}: </strong>}
            {inPageWords(message)} <code>{code}</code>
          </p>
        </li>
      ))}
    </ul>
  );
}
