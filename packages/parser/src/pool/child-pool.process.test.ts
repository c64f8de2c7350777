import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { getPriority } from "node:os";
import { text } from "node:stream/consumers";
import { DEFAULT_LIMITS, type Limits } from "@attache/protocol/core";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { bundleScript } from "../../../../testing/bundle-script.ts";
import { bundled } from "../../../../testing/bundled.ts";
import { parseOptions } from "../../../../testing/parse-options.ts";
import { ChildPool } from "./child-pool.ts";
import { createParserPool, type RunOptions } from "./parser-pool.ts";

const SMALL_CAP = { parseMemoryBytes: 300 * 2 ** 20 };
let childScript: string;
beforeAll(async () => {
  childScript = await bundleScript('import "./testing/misbehaving-child.ts";');
});

const optionsFor = (filename: string) => parseOptions({ filename });
const until = <Value>(check: () => Value) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const newPath = () => bundled(randomUUID());

function pidAt(path: string) {
  return until(() => {
    const pid = Number(readFileSync(path, "utf8"));
    expect(pid).toBeGreaterThan(0);
    return pid;
  });
}

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // An orphan stays a zombie where the first process reaps none.
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
const gone = (pid: number) => until(() => expect(isRunning(pid)).toBe(false));

function setUp(limits: Partial<Limits> = {}, script = childScript) {
  const exits: string[] = [];
  const pool = createParserPool({
    childScript: script,
    size: 1,
    yields: true,
    limits: { ...DEFAULT_LIMITS, ...limits },
    onChildExit: (reason) => exits.push(reason),
  });
  onTestFinished(() => pool.close());
  function start(behaviour: string, run?: RunOptions) {
    const path = newPath();
    const result = pool.parse({ path }, optionsFor(behaviour), run);
    return {
      outcome: result.catch((error) => error),
      pid: () => pidAt(path),
      hasStarted: () => existsSync(path),
      finish: () => writeFileSync(`${path}.go`, ""),
    };
  }
  return { pool, exits, start, run: (behaviour: string) => start(behaviour).outcome };
}

describe("a child", () => {
  it("is reused, and has none of its parent's environment", async () => {
    const { run } = setUp();
    const first = await run("ok");
    expect(first.environment).not.toContain("PATH");
    expect((await run("ok")).pid).toBe(first.pid);
  });

  it("yields the processor, unless it is the one kept for urgent work", async () => {
    const { start, run } = setUp();
    expect((await start("ok", { urgent: true }).outcome).niceness).toBe(getPriority());
    expect((await run("ok")).niceness).toBe(Math.min(getPriority() + 10, 19));
  });

  it("is killed at the deadline in native code, and its neighbour succeeds", async () => {
    const { start, run, exits } = setUp({ parseSeconds: 1 });
    const [hung, neighbour] = [start("hang"), run("ok")];
    expect(await hung.outcome).toMatchObject({
      code: "parse_timeout",
      retryable: false,
      message: expect.stringContaining("ATTACHE_PARSE_TIMEOUT"),
    });
    // It waited for longer than its own deadline, which starts only when a child takes it.
    expect(await neighbour).toHaveProperty("pid");
    await gone(await hung.pid());
    expect(exits).toEqual(["timeout"]);
  });

  it("that dies unexplained gets two more chances, and then costs one task", async () => {
    const { run, exits } = setUp();
    expect(await run("crash")).toMatchObject({ code: "parse_crashed", retryable: true });
    expect(await run("ok")).toHaveProperty("pid");
    expect(exits).toEqual(["crashed", "crashed", "crashed"]);
  });

  it.each(["hog-buffers", "hog-heap"])("is killed at the memory cap: %s", async (behaviour) => {
    const { run, exits } = setUp(SMALL_CAP);
    expect(await run(behaviour)).toMatchObject({
      code: "parse_crashed",
      retryable: false,
      message: expect.stringContaining("314,572,800 bytes (ATTACHE_MAX_PARSE_MEMORY_BYTES)"),
    });
    expect(exits).toEqual(["memory"]);
  });

  it("that died while idle costs no task, even before its death is noticed", async () => {
    const { run } = setUp();
    const { pid } = await run("ok");
    process.kill(pid, "SIGKILL");
    expect(await run("ok")).toHaveProperty("pid");
  });

  it("is recycled when it has grown", async () => {
    const { run, exits } = setUp(SMALL_CAP);
    const { pid } = await run("leak");
    expect((await run("ok")).pid).not.toBe(pid);
    expect(exits).toEqual(["recycled"]);
  });

  it("is recycled after its share of tasks", async () => {
    const limits = DEFAULT_LIMITS;
    const pool = new ChildPool<object, { pid: number }>({
      childScript,
      size: 1,
      limits,
      tasksPerChild: 2,
    });
    onTestFinished(() => pool.close());
    const task = { file: {}, options: optionsFor("ok") };
    const run = async () => (await pool.run(task, { budget: { remainingMs: 60_000 } })).pid;
    const [first, second, third] = await Promise.all([run(), run(), run()]);
    expect([second === first, third === first]).toEqual([true, false]);
  });

  it("ignores the signals of a terminal", async () => {
    const task = setUp().start("wait");
    const pid = await task.pid();
    process.kill(pid, "SIGINT");
    process.kill(pid, "SIGTERM");
    task.finish();
    expect(await task.outcome).toMatchObject({ pid });
  });

  it("passes on no text of an unexpected error", async () => {
    const error = await setUp().run("throw");
    expect(error.code).toBe("internal_error");
    expect(error.message).not.toContain("secret");
  });

  it("that cannot start is unavailable", async () => {
    const { run } = setUp({}, bundled("missing.js"));
    expect(await run("ok")).toMatchObject({ code: "unavailable" });
  });
});

describe("the pool", () => {
  it("keeps one child for urgent tasks, and serves those first", async () => {
    const { start } = setUp();
    const [running, waiting] = [start("wait"), start("ok")];
    const [urgent, nextUrgent] = [start("wait", { urgent: true }), start("wait", { urgent: true })];
    expect(await urgent.pid()).not.toBe(await running.pid());
    running.finish();
    expect(await nextUrgent.pid()).toBe(await running.pid());
    urgent.finish();
    await urgent.outcome;
    await start("ok", { urgent: true }).outcome;
    expect(waiting.hasStarted()).toBe(false);
    nextUrgent.finish();
    expect(await waiting.outcome).toMatchObject({ pid: await running.pid() });
  });

  it("joins a single scan without waiting for a long parse", async () => {
    const { pool, start } = setUp();
    const running = start("wait");
    const joined = await pool.joinScans({ scans: [] }, [{ draft: {} }], optionsFor("ok"));
    expect(joined.pid).not.toBe(await running.pid());
  });

  it("rejects running and waiting tasks with the reason for an abort", async () => {
    const { start, run, exits } = setUp();
    const controller = new AbortController();
    const { signal } = controller;
    const [running, waiting] = [start("hang", { signal }), start("ok", { signal })];
    const pid = await running.pid();
    controller.abort("hung up");
    expect([await running.outcome, await waiting.outcome]).toEqual(["hung up", "hung up"]);
    await gone(pid);
    expect(await run("ok")).toHaveProperty("pid");
    expect([waiting.hasStarted(), exits]).toEqual([false, ["cancelled"]]);
  });

  it("leaves no child and no unsettled task when it closes", async () => {
    const { pool, start, run } = setUp();
    const [running, waiting] = [start("hang"), run("ok")];
    const pid = await running.pid();
    await pool.close();
    expect(isRunning(pid)).toBe(false);
    const errors = await Promise.all([running.outcome, waiting, run("ok")]);
    expect(errors.map((error) => error.code)).toEqual(Array(3).fill("unavailable"));
  });

  it.each([
    ["hang", "timeout"],
    ["crash", "crashed"],
  ])("resolves a scanned page after a %s", async (behaviour, status) => {
    const { pool } = setUp({ ocrPageSeconds: 1 });
    const page = await pool.readScan(
      { path: newPath() },
      { page: 3, section: 2 },
      optionsFor(behaviour),
    );
    expect(page).toEqual({ status, markdown: "", confidence: 0 });
  });
});

describe("the parent", () => {
  async function startParent(behaviour: string) {
    const path = newPath();
    const settings = JSON.stringify({ childScript, size: 1, limits: DEFAULT_LIMITS });
    const script = await bundleScript(`
      import { createParserPool } from "@attache/parser";
      const pool = createParserPool(${settings});
      pool.warm();
      await pool.parse(${JSON.stringify({ path })}, ${JSON.stringify(optionsFor(behaviour))});
      console.log("done");`);
    const parent = spawn(process.execPath, [script]);
    onTestFinished(() => void parent.kill("SIGKILL"));
    return { parent, childPid: () => pidAt(path) };
  }

  it("exits once idle, with nothing of its children's in its output", async () => {
    const { parent, childPid } = await startParent("noisy");
    const ending = [text(parent.stdout), text(parent.stderr), once(parent, "exit")];
    expect(await Promise.all(ending)).toEqual(["done\n", "", [0, null]]);
    await gone(await childPid());
  });

  it("takes with it a child that is stuck in native code", async () => {
    const { parent, childPid } = await startParent("hang");
    const pid = await childPid();
    parent.kill("SIGKILL");
    await gone(pid);
  });
});
