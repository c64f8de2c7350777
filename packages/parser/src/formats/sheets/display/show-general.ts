/** A number without a format: all 15 digits that a spreadsheet keeps, less binary rounding noise. */
export function showGeneral(value: number): string {
  const shortest = String(value);
  if (shortest.length <= 11 || Number.isInteger(value)) return shortest.replace("e", "E");
  // 100.1 - 100 gives 0.0999999999999943: a run of nines or zeros that reaches the twelfth digit.
  const rounded = Number(value.toPrecision(12));
  const isNoise = Math.abs(value) < 1e5 && rounded === Number(value.toPrecision(8));
  return String(isNoise ? rounded : Number(value.toPrecision(15))).replace("e", "E");
}
