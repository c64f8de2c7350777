import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import type { Row, Target } from "./row.ts";

export interface Report {
  machine: string;
  scale: number;
  realFiles: boolean;
  /** Where the real files come from. */
  source?: string;
  rows: (Row & { scenario: string })[];
  failures: { scenario: string; message: string }[];
}

const HEADER = [
  "Work",
  "Beside",
  "Attache",
  "Other",
  "Ratio",
  "Target",
  "Met",
  "Peak MB",
  "Rounds",
];

export function describeMachine(): string {
  return [
    `${availableParallelism()} cores of ${cpus()[0]?.model}`,
    `${Math.round(totalmem() / 2 ** 30)} GB`,
    `${process.platform} ${process.arch}`,
    `Node ${process.versions.node}`,
    `load ${loadavg()[0]?.toFixed(2)} at the start`,
  ].join(", ");
}

/** Three significant digits, or every digit before the point. */
export function formatNumber(value: number): string {
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString("en-US", digits);
}

function describeTarget({ atLeast, atMost }: Target): string {
  if (atLeast === undefined) return `≤ ${formatNumber(atMost ?? Infinity)}`;
  return `${atLeast === atMost ? "=" : "≥"} ${formatNumber(atLeast)}`;
}

function cellsOf({ work, unit, attache, beside, ratio, target, met }: Row): string[] {
  const sides = beside ? [attache, beside] : [attache];
  const [own = "", other = ""] = sides.map(({ median }) => `${formatNumber(median)} ${unit}`);
  return [
    work,
    beside?.name ?? "",
    own,
    other,
    ratio?.toFixed(2) ?? "",
    ...(target ? [describeTarget(target), met ? "yes" : "**no**"] : ["", ""]),
    sides.map(({ peakMegabytes }) => formatNumber(Math.round(peakMegabytes))).join(" / "),
    sides.map(({ values }) => values.length).join(" / "),
  ];
}

export function toMarkdown({ machine, scale, realFiles, source, rows, failures }: Report): string {
  const table = [HEADER, HEADER.map(() => "---"), ...rows.map(cellsOf)];
  return [
    `${machine}.`,
    ...(scale === 1 ? [] : [`Inputs are scaled by ${scale}; the targets are meant for full size.`]),
    realFiles
      ? `The batches hold real files, with OCR off. Source: ${source}.`
      : "All files are generated, which flatters every reader. Use `--files` for figures to quote.",
    table.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    ...failures.map(({ scenario, message }) => `**${scenario} failed:** ${message}`),
  ].join("\n\n");
}
