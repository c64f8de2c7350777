import type { AttacheClient } from "@attache/client";
import { withQuestions } from "../questions/question-draft.ts";
import { loadSample } from "../samples.ts";
import { type Inquiry, withFiles } from "./inquiry.ts";

const CONTRACTS = ["lease.pdf", "licence.pdf", "supply.pdf"];

/** Loads the sample contracts and their questions. The result adds them to what the form holds. */
export async function loadContracts(client: AttacheClient): Promise<(now: Inquiry) => Inquiry> {
  const load = (name: string) => loadSample({ name }, "contracts/");
  const files = await Promise.all(CONTRACTS.map(load));
  const questions = await client.readQuestions(await load("questions.csv"));
  return (now) => {
    const missing = files.filter(({ name }) => !now.files.some((file) => file.name === name));
    return {
      ...now,
      files: withFiles(now.files, missing),
      questions: withQuestions(now.questions, questions),
    };
  };
}
