import { supportsCacheMarks } from "@attache/converter";
import type { FileObject, Question, Target } from "@attache/protocol";
import { INSTRUCTIONS, listQuestions } from "./instructions.ts";
import { replyFormat } from "./reply-format.ts";

export type CacheMarks = "auto" | "off" | "5m" | "30m" | "1h" | "12h";

export interface Prompt {
  system?: string | undefined;
  /** Absent where the reply is free text, with no quote. */
  reply?: { target: Target; isEnforced: boolean } | undefined;
  /** What ends the documents, from `cacheMarkOf`. */
  mark?: object | undefined;
  /** Stand between the documents and the questions. */
  notes?: string[];
}

/** `calls` is how many will show the same text. */
export function cacheMarkOf(
  marks: CacheMarks,
  calls: number,
  { target, model }: { target: Target; model: string | null },
): object | undefined {
  // Writing to a prompt cache costs extra, which a lone call would never earn back.
  if (marks === "off" || (marks === "auto" && calls < 2)) return undefined;
  if (!supportsCacheMarks(target, model)) return undefined;
  if (marks === "30m" || marks === "12h") {
    return { prompt_cache_breakpoint: { mode: "explicit", ttl: marks } };
  }
  return { cache_control: { type: "ephemeral", ...(marks !== "auto" && { ttl: marks }) } };
}

/** Some questions about some files. All that other questions share comes first, for prompt caches. */
export function questionRequest(
  { system, reply, mark, notes = [] }: Prompt,
  files: FileObject[],
  questions: Question[],
): { messages: object[]; response_format?: object } {
  const opening = [system, reply && INSTRUCTIONS].filter(Boolean).join("\n\n");
  const asked = reply ? [listQuestions(questions)] : questions.map(({ question }) => question);
  const content = [
    ...files.map((file, at) => ({ type: "file", file, ...(at === files.length - 1 && mark) })),
    { type: "text", text: [...notes, ...asked].join("\n\n") },
  ];
  return {
    messages: [
      ...(opening ? [{ role: "system", content: opening }] : []),
      { role: "user", content },
    ],
    ...(reply?.isEnforced && { response_format: replyFormat(questions, reply.target) }),
  };
}
