import type { Conversation } from "../conversation.ts";
import { warn } from "../report.ts";
import { callsIn } from "../turns.ts";
import { shortDigest } from "./short-digest.ts";

const LEGAL_NAME = /^[A-Za-z_][\w-]{0,63}$/;

/** Replaces the names that some provider refuses, alike in definitions, calls and the choice. */
export function renameTools(conversation: Conversation): void {
  const { tools, turns } = conversation;
  const named = [...tools.functions, ...callsIn(turns)];
  if (named.every(({ name }) => LEGAL_NAME.test(name))) return;
  const taken = new Set(named.map(({ name }) => name));
  const newNames = new Map<string, string>();
  for (const item of named) {
    if (LEGAL_NAME.test(item.name)) continue;
    let name = newNames.get(item.name);
    if (name === undefined) {
      name = freeName(item.name, taken);
      taken.add(name);
      newNames.set(item.name, name);
      const message = `The tool ${JSON.stringify(item.name)} is now "${name}", also in the model's calls.`;
      warn(conversation, "tool_renamed", `${item.param}.function.name`, message);
    }
    item.name = name;
  }
  const { choice } = tools;
  const renamed = (name: string): string => newNames.get(name) ?? name;
  if (choice?.mode === "named") choice.name = renamed(choice.name);
  else if (choice && "allowed" in choice) choice.allowed = choice.allowed?.map(renamed);
}

function freeName(original: string, taken: ReadonlySet<string>): string {
  const base = original.replace(/[^\w-]/gu, "_").replace(/^(?=[\d-])/, "_");
  let name = base;
  for (let attempt = 0; name.length > 64 || taken.has(name); attempt++) {
    name = `${base.slice(0, 56)}_${shortDigest(`${attempt}:${original}`)}`;
  }
  return name;
}
