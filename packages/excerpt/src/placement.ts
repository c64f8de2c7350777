import type { Location, Warning } from "@attache/protocol/core";
import { type Budget, type Grant, optionBehind, tokensUsedBy } from "./budget.ts";
import { price } from "./pictures/gallery.ts";
import type { View } from "./view.ts";

export interface Placement {
  /** What to give `renderBody`. */
  view: View;
  /** With the wrapper and any pictures. Exact under a budget, else an estimate. */
  tokens: number;
  truncated: boolean;
  warnings: Warning[];
  /** What is shown, unless that is all of the file or its start. */
  kept?: Location[];
  /** Keys of the Document's pictures, each to follow the text up to this offset of the body. */
  pictures?: { key: string; offset: number }[];
}

const TEXT_ESCAPED: Warning = {
  code: "text_escaped",
  message:
    "Text that would pass for the document wrapper or a marker has &lt; for its <, or a broken character became U+FFFD.",
};

function picturesLeftOut(grant: Grant, budget: Budget, attached: number): Warning[] {
  const { file, fit } = grant;
  const marked = fit.pictures.length;
  if (attached === marked || !(budget.pictures || file.picturesRefused)) return [];
  const acceptable = price(grant, fit.pictures, budget.pictures).length;
  const hasBudget = (budget.total ?? budget.perFile) !== undefined;
  const limits = `${hasBudget ? `${optionBehind(grant.limitedBy, budget)}, or ` : ""}the target's limits on images`;
  const reasons = [
    ...(acceptable < marked
      ? [file.picturesRefused ?? "the target refuses an image of that size"]
      : []),
    ...(attached < acceptable ? [`no more fit within ${limits}`] : []),
  ];
  const message = `Pictures (${marked - attached} of ${marked}) are marked in the text, but not attached: ${reasons.join("; ")}.`;
  return [{ code: "pictures_omitted", message }];
}

/** `warnings` say what its way of fitting did to the file. */
export function toPlacement(grant: Grant, budget: Budget, warnings: Warning[] = []): Placement {
  const { file, excerpt, fit, attached = [] } = grant;
  const marks = new Set(attached.map(({ span }) => span.join()));
  const pictures = fit.pictures
    .filter(({ span }) => marks.has(span.join()))
    .map(({ key, offset }) => ({ key, offset }));
  const all = [
    ...excerpt.warnings,
    ...(fit.defused ? [TEXT_ESCAPED] : []),
    ...warnings,
    ...picturesLeftOut(grant, budget, pictures.length),
  ];
  return {
    view: fit.view,
    tokens: tokensUsedBy([grant]),
    truncated: fit.omits,
    warnings: all.map((warning) => ({ ...warning, param: file.param })),
    ...(pictures.length > 0 && { pictures }),
  };
}
