import { type LimitField, limitFieldOf } from "@attache/models";
import {
  chatRequestSchema,
  DEFAULT_OPTIONS,
  messageSchema,
  type Options,
  type Target,
  type Warning,
} from "@attache/protocol";
import { z } from "zod";
import type { Conversation, JsonObject, Turn } from "../conversation.ts";
import { compact } from "../json-object.ts";
import { normalise } from "../normalise/normalise.ts";
import { invalid } from "../report.ts";
import { profileOf } from "../targets/registry.ts";
import { isBlank } from "../turns.ts";
import { checked } from "./checked.ts";
import { chooseTarget } from "./choose-target.ts";
import { readExtras } from "./read-extras.ts";
import { readMessages } from "./read-messages.ts";
import { readOutputFormat } from "./read-output-format.ts";
import { readSettings } from "./read-settings.ts";
import { readToolset } from "./read-toolset.ts";
import { readWindow } from "./read-window.ts";
import { repairUnicode } from "./repair-unicode.ts";

// Parts and tools are validated one by one, since a union cannot say which field is at fault.
const outlineSchema = chatRequestSchema.extend({
  messages: z.array(messageSchema.extend({ content: z.unknown().optional() })).min(1),
  tools: z.array(z.record(z.string(), z.unknown())).nullish(),
});

export interface RequestDefaults {
  /** Used when the body names none. Like the body's own, it leaves `model` untouched. */
  target?: Target;
  /** The targets that the body may name. By default, all. */
  allowedTargets?: readonly Target[];
  options?: Options;
  /** Options that the body cannot change. */
  fixedOptions?: Options;
  /** For a request that was written for the `openai-compatible` server that will get it. */
  keepsUnknownFields?: boolean;
  /** For a body that has been read without a fault before, as a batch's has when it is stored. */
  isValid?: boolean;
  /** What that server calls the reply's limit. By default, the model decides. */
  limitField?: LimitField;
}

function questionOf(turns: Turn[]): string[] {
  const textsOf = (turn: Turn) =>
    turn.role === "user"
      ? turn.parts.flatMap((part) => (part.kind === "text" && !isBlank(part.text) ? part.text : []))
      : [];
  return turns.map(textsOf).findLast((texts) => texts.length > 0) ?? [];
}

/**
 * Validates a request and fits it to its target. Everything that can be known without the files
 * and images is refused here, before any of them is downloaded.
 */
export function readRequest(body: unknown, defaults: RequestDefaults = {}): Conversation {
  const warnings: Warning[] = [];
  const repaired = repairUnicode(body, [], warnings);
  const request = checked(defaults, outlineSchema, repaired);
  const { target, model, provider } = chooseTarget(
    request.target ?? defaults.target,
    request.model || null,
  );
  if (defaults.allowedTargets?.includes(target) === false) {
    throw invalid("target", `this route takes only ${defaults.allowedTargets.join(", ")}.`);
  }
  const conversation: Conversation = {
    target,
    model,
    provider,
    options: {
      ...DEFAULT_OPTIONS,
      ...compact(defaults.options ?? {}),
      ...compact(request.options ?? {}),
      ...defaults.fixedOptions,
    },
    keepsUnknownFields: defaults.keepsUnknownFields && target === "openai-compatible",
    limitField: defaults.limitField ?? limitFieldOf(model),
    isValid: defaults.isValid,
    question: [],
    files: [],
    images: [],
    profile: profileOf(target, model, provider),
    turns: [],
    tools: { functions: [], native: [] },
    format: undefined,
    settings: {},
    extras: {},
    warnings,
  };
  conversation.turns = readMessages(conversation, request.messages);
  conversation.question = questionOf(conversation.turns);
  conversation.tools = readToolset(conversation, request);
  conversation.format = readOutputFormat(conversation, request.response_format);
  conversation.extras = readExtras(conversation, repaired as JsonObject);
  conversation.settings = readSettings(conversation, request);
  normalise(conversation);
  readWindow(conversation);
  return conversation;
}
