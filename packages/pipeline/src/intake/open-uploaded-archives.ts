import { Readable } from "node:stream";
import { type ArchivedFile, openArchive } from "@attache/answers";
import { AttacheError, type Opening, tooLarge } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Intake } from "./intake.ts";

/** Such a ZIP stays one file, so that its password can still be given. */
async function isLocked(members: ArchivedFile[]): Promise<boolean> {
  for (const { load } of members)
    if (
      (await load().then(
        () => "open",
        (error) => error.code,
      )) !== "encrypted"
    )
      return false;
  return true;
}

/** Puts each ZIP's members among the uploads, in its place. `openingOf` gives nothing for other files. */
export async function openUploadedArchives(
  { settings: { limits } }: Context,
  intake: Intake,
  openingOf: (name: string) => Opening | undefined,
): Promise<void> {
  const { uploads } = intake;
  let unpacked = 0;
  for (const [name, upload] of [...uploads]) {
    const opening = openingOf(name);
    const bytes = opening && (await intake.readUpload(name));
    const passwords = opening?.password ? [opening.password] : [];
    const members = bytes && (await openArchive(name, bytes, passwords, limits));
    if (!members || (await isLocked(members))) {
      // It goes behind the members of the ZIPs before it.
      uploads.delete(name);
      uploads.set(name, upload);
      continue;
    }
    await intake.removeUpload(name);
    if (uploads.size + members.length > limits.batchRequests)
      throw tooLarge("The number of files", "batchRequests", limits);
    for (const { path, load } of members) {
      const content = await load().catch((error) => {
        if (!(error instanceof AttacheError)) throw error;
        uploads.set(path, { error });
      });
      if (!content) continue;
      unpacked += content.length;
      if (unpacked > limits.batchBytes)
        throw tooLarge("The batch, once unpacked,", "batchBytes", limits);
      await intake.addUpload(path, Readable.from([content]));
    }
  }
}
