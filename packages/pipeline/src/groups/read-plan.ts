import type { Context } from "../context.ts";
import type { Plan, PlannedGroup } from "../records/batch.ts";
import type { Group } from "../records/group.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { DamagedRecord, required, undefinedIfDamaged } from "../records/records.ts";

/** Adds the next group to a plan's list. */
export function planGroup(groups: PlannedGroup[], { requests, lenders }: Group): void {
  for (const lender of new Set(Object.values(lenders)))
    groups[lender]?.borrowers.push(groups.length);
  groups.push({ requests: requests.length, borrowers: [] });
}

async function rebuildPlan({ records }: Context, keys: OwnerKeys): Promise<Plan> {
  const plan: Plan = { groups: [], amended: {} };
  const { chunks } = required(await records.read(keys.batch));
  for (let number = 0; number < chunks; number++) {
    const group = await records.read(keys.group(number)).catch(undefinedIfDamaged);
    planGroup(plan.groups, group ?? { defaults: {}, attachments: [], lenders: {}, requests: [] });
    // What later requests asked is lost, so the choices are those that suit any request.
    for (const { id } of group?.attachments ?? []) plan.amended[id] = { cache: false };
  }
  await records.write(keys.plan, plan);
  return plan;
}

/** Nothing while the batch is still being submitted. */
export async function readPlan(context: Context, keys: OwnerKeys): Promise<Plan | undefined> {
  try {
    return await context.records.recall(keys.plan);
  } catch (error) {
    if (error instanceof DamagedRecord) return rebuildPlan(context, keys);
    throw error;
  }
}
