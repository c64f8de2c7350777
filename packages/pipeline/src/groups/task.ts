import type { Context } from "../context.ts";
import type { Lane, QueuedJob } from "../queue/job-queue.ts";
import type { Owner } from "../records/owner.ts";
import { seal } from "../records/records.ts";

/** Work on some of a group's attachments. */
export type FileTask =
  | { kind: "fetch"; group: number; files: string[]; host?: string }
  | { kind: "parse"; group: number; files: string[]; weight?: number }
  | { kind: "scan"; group: number; files: [string]; scan: number; isUrgent: boolean };

/** Every job can run twice, or be lost and added again, with no harm. */
export type Task =
  | FileTask
  | { kind: "settle"; group: number }
  | { kind: "parse-early"; number: number }
  | { kind: "resume" }
  | { kind: "ask" }
  | { kind: "notify"; attempt: number };

export interface Job {
  owner: Owner;
  task: Task;
  trace?: string;
}

function laneOf(owner: Owner, task: Task): Lane {
  switch (task.kind) {
    case "fetch":
    case "parse":
      return owner.kind === "call" ? `call-${task.kind}` : task.kind;
    case "scan":
      return task.isUrgent ? "call-parse" : "parse";
    case "parse-early":
      return "parse";
    case "settle":
    case "resume":
      return "settle";
    case "ask":
      return "ask";
    case "notify":
      return "fetch";
  }
}

/** A short name for a list of attachment ids. */
export function nameOfFiles(files: string[]): string {
  return files.length === 1 ? `${files[0]}` : `${files[0]}-${files.at(-1)}-${files.length}`;
}

function idOf(task: Task): string {
  return Object.values({ ...task, weight: undefined })
    .filter((value) => value !== undefined)
    .map((value) => (Array.isArray(value) ? nameOfFiles(value) : value))
    .join("-");
}

type AddOptions = Pick<QueuedJob, "delayMs" | "rerunIfRunning"> & Pick<Job, "trace">;

export async function addTasks(
  { queue, telemetry }: Context,
  owner: Owner,
  tasks: Task[],
  { trace = telemetry.currentTrace(), ...timing }: AddOptions = {},
): Promise<void> {
  for (const lane of new Set(tasks.map((task) => laneOf(owner, task)))) {
    const jobs = tasks
      .filter((task) => laneOf(owner, task) === lane)
      .map((task) => ({
        id: idOf(task),
        data: seal({ owner, task, trace } satisfies Job),
        weight: "weight" in task ? task.weight : undefined,
        ...timing,
      }));
    await queue.add(lane, owner, jobs);
  }
}

/** The mark under which a worker tells a waiting call why it cannot work for it. */
export function faultMark(owner: Owner): string {
  return `fault-${owner.id}`;
}
