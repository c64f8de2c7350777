import { READERS } from "../formats/readers.ts";
import { runParserTask } from "./run-parser-task.ts";
import { serveTasks } from "./serve-tasks.ts";

const COMMON_FORMATS = ["pdf", "docx", "xlsx", "pptx", "text"] as const;

// No library can then let the machine's time zone into the text.
process.env.TZ = "UTC";

serveTasks({
  run: runParserTask,
  warmUps: [
    () => import("../detect/detect-zip.ts"),
    ...COMMON_FORMATS.map((format) => READERS[format]),
  ],
});
