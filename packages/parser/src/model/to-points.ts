const POINTS_PER_UNIT: Record<string, number> = {
  pt: 1,
  px: 0.75,
  pc: 12,
  in: 72,
  cm: 72 / 2.54,
  mm: 72 / 25.4,
};

/** A length with its unit, such as `2.5cm`, in points. */
export function toPoints(length: string | undefined): number | undefined {
  const [, amount, unit = ""] = /^\s*(-?[\d.]+) ?(pt|px|pc|in|cm|mm)\s*$/.exec(length ?? "") ?? [];
  const points = Number(amount) * (POINTS_PER_UNIT[unit] ?? Number.NaN);
  return Number.isFinite(points) ? points : undefined;
}
