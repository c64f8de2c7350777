import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const PROGRAM = `
import { createLocalQueue } from "${new URL("local-queue.ts", import.meta.url)}";
const queue = createLocalQueue({ onError: console.error });
queue.consume("parse", 1, async (data) => console.log(data));
queue.subscribe(() => {});
await queue.setMark("mark", "value", 3_600_000);
await queue.add("parse", { tenant: "t", id: "dropped" }, [{ id: "a", data: "never", delayMs: 3_600_000 }]);
await queue.drop({ tenant: "t", id: "dropped" });
await queue.add("parse", { tenant: "t", id: "kept" }, [{ id: "a", data: "ran", delayMs: 20 }]);
`;

test("a process runs its delayed job, then ends without closing the queue", async () => {
  const words = ["--import", "tsx", "--input-type=module", "--eval", PROGRAM];
  const { stdout } = await promisify(execFile)(process.execPath, words, { timeout: 60_000 });
  expect(stdout).toBe("ran\n");
});
