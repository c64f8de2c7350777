import { READERS } from "../formats/readers.ts";
import { loadEstimator } from "./pack-document.ts";
import { runParserTask } from "./run-parser-task.ts";
import { serveTasks } from "./serve-tasks.ts";

const COMMON_FORMATS = ["pdf", "docx", "xlsx", "pptx", "text"] as const;

// No library can then let the machine's time zone into the text.
process.env.TZ = "UTC";

serveTasks({
  run: runParserTask,
  warmUps: [
    () => import("../detect/detect-zip.ts"),
    // The first counts compile the tokenizer's patterns, one for ASCII and one for the rest.
    async () => (await loadEstimator()).estimateTokens(["a b", "é €"]),
    ...COMMON_FORMATS.map((format) => READERS[format]),
  ],
});
