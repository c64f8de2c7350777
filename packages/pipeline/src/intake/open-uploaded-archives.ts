import { Readable } from "node:stream";
import { isArchiveName, openArchive } from "@attache/answers";
import { AttacheError, tooLarge } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Intake } from "./intake.ts";

/** The uploads' names in order, with each ZIP's members taken in as uploads in its place. */
export async function openUploadedArchives(
  { settings: { limits } }: Context,
  intake: Intake,
  password: string | undefined,
): Promise<string[]> {
  const paths = new Set<string>();
  let unpacked = 0;
  for (const name of [...intake.uploads.keys()]) {
    const bytes = isArchiveName(name) ? await intake.readUpload(name) : undefined;
    const members = bytes && (await openArchive(name, bytes, password ? [password] : [], limits));
    if (members) await intake.removeUpload(name);
    else paths.add(name);
    for (const { path, load } of members ?? []) {
      if (paths.add(path).size > limits.batchRequests)
        throw tooLarge("The number of files", "batchRequests", limits);
      const content = await load().catch((error) => {
        if (!(error instanceof AttacheError)) throw error;
        intake.uploads.set(path, { error });
      });
      if (!content) continue;
      unpacked += content.length;
      if (unpacked > limits.batchBytes)
        throw tooLarge("The batch, once unpacked,", "batchBytes", limits);
      await intake.addUpload(path, Readable.from([content]));
    }
  }
  return [...paths];
}
