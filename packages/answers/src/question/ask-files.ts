import { type Answer, type ErrorInfo, questionIdOf } from "@attache/protocol";
import { Gate } from "../sending/gate.ts";
import { answerQuestion, type Replier } from "./answer-question.ts";
import { failure, type Verdict } from "./conclude.ts";
import type { NamedDocument, Planner } from "./planner.ts";

export type OpenedFile = (NamedDocument & { reply: Replier }) | { error: ErrorInfo };

export interface FileToAsk {
  index: number;
  /** As its answers name it. */
  path: string;
  /** The indexes of the questions to ask. By default, all. */
  questions?: number[];
  /** Gives nothing to leave the file for later. */
  open(): Promise<OpenedFile | undefined>;
}

export interface Pace {
  /** Files that may be open, yet not begun. */
  filesAhead: number;
  /** Another file is begun only while fewer questions than this are unanswered. */
  questionsAtOnce: number;
}

export interface FileAnswers {
  file: FileToAsk;
  /** By the question's index. One that has no outcome yet is missing. */
  answers: (Answer | undefined)[];
}

/** How far the others may run ahead of a slow file, whose answers are given first. */
const FILES_AT_ONCE = 128;

export function answerOf(
  file: Pick<FileToAsk, "index" | "path">,
  questions: string[],
  at: number,
  verdict: Verdict,
): Answer {
  const question = questions[at] ?? "";
  return { custom_id: questionIdOf(file.index, at), file: file.path, question, ...verdict };
}

/** Asks every question of every file, and gives the answers in the files' order. */
export async function* askFiles(
  planner: Planner,
  files: Iterable<FileToAsk> | AsyncIterable<FileToAsk>,
  pace: Pace,
  onAnswer: (answer: Answer, file: number, question: number) => void = () => {},
): AsyncGenerator<FileAnswers> {
  const { questions } = planner.inquiry;
  const opening = new Gate(pace.filesAhead);
  const asking = new Gate(pace.questionsAtOnce);
  const faults: unknown[] = [];

  async function askFile(file: FileToAsk): Promise<FileAnswers> {
    const wanted = file.questions ?? [...questions.keys()];
    const answers: FileAnswers["answers"] = [];
    let opened: OpenedFile | undefined;
    try {
      opened = await file.open();
      await asking.enter(wanted.length);
    } finally {
      opening.leave();
    }
    async function ask(at: number): Promise<void> {
      try {
        if (!opened || faults.length > 0) return;
        const verdict =
          "error" in opened
            ? failure(opened.error)
            : await answerQuestion(
                { planner, file: opened, reply: opened.reply },
                questions[at] ?? "",
              );
        if (!verdict) return;
        answers[at] = answerOf(file, questions, at, verdict);
        onAnswer(answers[at], file.index, at);
      } catch (error) {
        faults.push(error);
      } finally {
        asking.leave();
      }
    }
    // The first question fills the prompt cache that the others read.
    for (const group of [wanted.slice(0, 1), wanted.slice(1)]) await Promise.all(group.map(ask));
    return { file, answers };
  }

  const begun: Promise<FileAnswers | undefined>[] = [];
  async function next(): Promise<FileAnswers> {
    const done = await begun.shift();
    if (!done || faults.length > 0) throw faults[0];
    return done;
  }
  try {
    for await (const file of files) {
      if (begun.length >= FILES_AT_ONCE) yield await next();
      await opening.enter();
      if (faults.length > 0) throw faults[0];
      begun.push(askFile(file).catch((error) => void faults.push(error)));
    }
    while (begun.length > 0) yield await next();
  } finally {
    // Nothing more is asked, but what is paid for already must be kept.
    faults.push(undefined);
    await Promise.all(begun);
  }
}
