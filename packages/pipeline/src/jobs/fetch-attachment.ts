import { filenameOfUrl } from "@attache/fetcher";
import { contentOf, storeContent } from "../intake/store-content.ts";
import type { Download } from "../records/attachment.ts";
import { required } from "../records/records.ts";
import { type AttachmentWork, failAttachment, followEarlierOutcome } from "./attachment-work.ts";
import { addTasks, laneFor } from "./job.ts";

function download(work: AttachmentWork, url: string): Promise<Download> {
  const { context, owner, keys, attachment, signal } = work;
  return context.fetcher.download(
    url,
    async ({ body, filename }) => {
      const measured = await storeContent(context, keys.bytes(attachment.id), body);
      return { content: contentOf(measured, attachment.filename ?? filename), filename };
    },
    { signal, tenant: owner.tenant, filename: attachment.filename, urgent: owner.kind === "call" },
  );
}

/** Downloads an attachment into the store, and hands it on to be parsed. */
export async function fetchAttachment(work: AttachmentWork): Promise<void> {
  const { context, owner, keys, attachment } = work;
  const { id } = attachment;
  if (await followEarlierOutcome(work)) return;
  if (!(await context.store.stat(keys.download(id)))) {
    const url = (await context.records.read(keys.secret(id)))?.url;
    try {
      await context.records.create(keys.download(id), await download(work, required(url)));
    } catch (error) {
      return failAttachment(work, error, { filename: url && filenameOfUrl(url) });
    }
  }
  await addTasks(context, laneFor(owner, "parse"), owner, [{ kind: "parse", attachment: id }]);
}
