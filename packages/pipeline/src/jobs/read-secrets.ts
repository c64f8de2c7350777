import { AttacheError } from "@attache/protocol";
import { storeWasAway } from "../groups/failure-of.ts";
import type { Attachment, Secret } from "../records/attachment.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import { StoredDocument } from "../records/stored-document.ts";
import type { GroupWork } from "./group-work.ts";

/** Ends an attachment whose Document an earlier job left, and says whether there was one. */
export async function endFromDocument(work: GroupWork, attachment: Attachment): Promise<boolean> {
  if (attachment.kind !== "file") return false;
  const key = work.keys.document(attachment.id);
  const document = await StoredDocument.read(work.context.store, key).catch(undefinedIfDamaged);
  if (document) work.end(attachment, { hadScanSources: true }, document);
  return document !== undefined;
}

/** For inputs that are gone. If another job has just ended the attachment, its outcome stands. */
export async function endWithoutInputs(
  work: GroupWork,
  attachment: Attachment,
  isThere: () => Promise<unknown>,
): Promise<void> {
  if (await endFromDocument(work, attachment)) return;
  // A volume that is away for a moment has lost nothing.
  if (!(await work.context.store.stat(work.keys.wanted)) || (await isThere())) throw storeWasAway();
  work.fail(
    attachment,
    new AttacheError("internal_error", "The store lost the file. Send it again."),
  );
}

/** The secrets of the task's open attachments. One whose secret is gone is ended. */
export async function readSecrets(work: GroupWork): Promise<Record<string, Secret>> {
  const secretive = work.openAttachments.filter(({ hasSecret }) => hasSecret);
  if (secretive.length === 0) return {};
  const key = work.keys.secrets(work.group.number);
  const read = async () => (await work.context.records.read(key).catch(undefinedIfDamaged)) ?? {};
  const secrets = await read();
  for (const attachment of secretive.filter(({ id }) => !secrets[id]))
    await endWithoutInputs(work, attachment, async () => (await read())[attachment.id]);
  return secrets;
}
