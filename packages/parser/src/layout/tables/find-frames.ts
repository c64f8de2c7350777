import { firstIndex } from "../../sequences.ts";
import { type Box, boundsOf, heightOf, overlapX, overlapY, widthOf } from "../box.ts";
import { type Rules, TOUCHING } from "./join-rules.ts";

/** Rules that are connected to each other. */
export interface Frame extends Box, Rules {}

/** Past this many pairs of rules the page is a map or a plan. */
const MOST_CROSSINGS = 500_000;

const meet = (one: Box, other: Box): boolean =>
  overlapX(one, other) >= -TOUCHING && overlapY(one, other) >= -TOUCHING;

function absorb(group: Rules, other: Rules, groupOf: Map<Box, Rules>): void {
  group.level.push(...other.level);
  group.upright.push(...other.upright);
  for (const level of other.level) groupOf.set(level, group);
}

/** The connected sets of rules, smallest first, so that a box around a table does not claim it. */
export function findFrames(rules: Rules): Frame[] {
  if (rules.level.length * rules.upright.length > MOST_CROSSINGS) return [];
  const groupOf = new Map<Box, Rules>();
  for (const upright of rules.upright) {
    let group: Rules | undefined;
    const first = firstIndex(rules.level, (level) => level.top >= upright.top - TOUCHING);
    const end = firstIndex(rules.level, (level) => level.top > upright.bottom + TOUCHING);
    for (const level of rules.level.slice(first, end)) {
      if (!meet(level, upright)) continue;
      const other = groupOf.get(level) ?? { level: [level], upright: [] };
      if (!group) groupOf.set(level, other);
      else if (other !== group) absorb(group, other, groupOf);
      group ??= other;
    }
    group?.upright.push(upright);
  }
  return [...new Set(groupOf.values())]
    .map((group) => Object.assign(boundsOf(group.level.concat(group.upright)), group))
    .sort((one, other) => widthOf(one) * heightOf(one) - widthOf(other) * heightOf(other));
}
