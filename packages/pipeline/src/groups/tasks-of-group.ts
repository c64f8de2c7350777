import type { Attachment } from "../records/attachment.ts";
import type { Group } from "../records/group.ts";
import type { Journal } from "./journal.ts";
import type { Task } from "./task.ts";

/** The most that one job takes: enough to share its records, and little to repeat after a crash. */
export const FILES_IN_A_JOB = 16;
export const BYTES_IN_A_JOB = 8 * 1024 * 1024;
/** A PDF of this size can take as long as a job full of small files. */
const BYTES_OF_A_FULL_JOB = 1024 * 1024;

interface JobLoad {
  files: string[];
  bytes: number;
}

function inJobs(attachments: Attachment[], bytesOf: (each: Attachment) => number): JobLoad[] {
  const jobs: JobLoad[] = [];
  for (const attachment of attachments) {
    let job = jobs.at(-1);
    if (!job || job.bytes >= BYTES_IN_A_JOB || job.files.length === FILES_IN_A_JOB) {
      job = { files: [], bytes: 0 };
      jobs.push(job);
    }
    job.files.push(attachment.id);
    job.bytes += bytesOf(attachment);
  }
  return jobs;
}

/** Downloads reach the parsers a few at a time, and must not count as a full job each. */
function weightOf({ files, bytes }: JobLoad): number {
  return Math.min(1, Math.max(files.length / FILES_IN_A_JOB, bytes / BYTES_OF_A_FULL_JOB));
}

/** The jobs that take these attachments of a group a step further. */
export function tasksOfFiles(group: number, attachments: Attachment[], journal?: Journal): Task[] {
  const contentOf = ({ id, content, download }: Attachment) =>
    content ?? (download ?? journal?.downloads.get(id))?.content;
  const open = attachments.filter(({ id, outcome }) => !outcome && !journal?.outcomes.has(id));
  const remote = open.filter((each) => !contentOf(each));
  const downloads = [...new Set(remote.map(({ host }) => host))].flatMap((host) => {
    const ofHost = remote.filter((each) => each.host === host);
    return inJobs(ofHost, () => 0).map(
      ({ files }): Task => ({ kind: "fetch", group, files, host }),
    );
  });
  const parses = inJobs(open.filter(contentOf), (each) => contentOf(each)?.bytes ?? 0).map(
    (job): Task => ({ kind: "parse", group, files: job.files, weight: weightOf(job) }),
  );
  return [...parses, ...downloads];
}

/** The jobs that a group still needs. A job on its files also settles what it can. */
export function tasksOfGroup(group: number, record: Group, journal?: Journal): Task[] {
  if (journal?.isClosed) return [];
  const tasks = tasksOfFiles(group, record.attachments, journal);
  const hasOtherWork =
    tasks.length === 0 ||
    Object.keys(record.lenders).length > 0 ||
    record.attachments.some(({ outcome }) => outcome) ||
    record.requests.some((request) => "error" in request || request.attachments.length === 0);
  return hasOtherWork ? [...tasks, { kind: "settle", group }] : tasks;
}
