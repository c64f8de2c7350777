import type { OfficeAttachment } from "officeparser";
import { joinBlocks, singleLine, table } from "../../model/markdown/index.ts";

export type ChartData = NonNullable<OfficeAttachment["chartData"]>;

/** A chart as its titles and a table with a row for each category. */
export function writeChart(chart: ChartData): string {
  const { dataSets, labels } = chart;
  const count = dataSets.reduce((most, { values }) => Math.max(most, values.length), labels.length);
  const rows = Array.from({ length: count }, (_, point) => [
    labels[point],
    ...dataSets.map(({ values }) => values[point]),
  ]);
  const title = singleLine(chart.title ?? "");
  const unit = singleLine(chart.yAxisTitle ?? "");
  return joinBlocks([
    `Chart${title && `: ${title}`}${unit && ` (${unit})`}`,
    table([[chart.xAxisTitle, ...dataSets.map(({ name }) => name)], ...rows]),
  ]);
}
