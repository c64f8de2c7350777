import type { Conversation } from "../conversation.ts";
import { completeTurns } from "./complete-turns.ts";
import { dropBlanks } from "./drop-blanks.ts";
import { fitCacheMarks } from "./fit-cache-marks.ts";
import { fitCalls } from "./fit-calls.ts";
import { fitReasoning } from "./fit-reasoning.ts";
import { fitRoles } from "./fit-roles.ts";
import { fitSchemas } from "./fit-schemas.ts";
import { fitToolset } from "./fit-toolset.ts";
import { mergeNeighbours } from "./merge-neighbours.ts";
import { placeImages } from "./place-images.ts";
import { placeSignatures } from "./place-signatures.ts";
import { renameTools } from "./rename-tools.ts";

/** In order: turns are merged once the empty ones are gone, and marks counted once all is placed. */
const STEPS: readonly ((conversation: Conversation) => void)[] = [
  fitReasoning,
  dropBlanks,
  fitRoles,
  mergeNeighbours,
  placeImages,
  completeTurns,
  fitCalls,
  placeSignatures,
  renameTools,
  fitToolset,
  fitSchemas,
  fitCacheMarks,
];

/** Applies the target's profile to a conversation that has just been read, in place. */
export function normalise(conversation: Conversation): void {
  for (const step of STEPS) step(conversation);
}
