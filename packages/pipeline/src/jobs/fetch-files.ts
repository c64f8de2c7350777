import { filenameOfUrl } from "@attache/fetcher";
import { AttacheError } from "@attache/protocol";
import { contentOf, storeContent } from "../intake/store-content.ts";
import type { Attachment, Download } from "../records/attachment.ts";
import { required } from "../records/records.ts";
import { forAll } from "./for-all.ts";
import type { GroupWork } from "./group-work.ts";
import { readSecrets } from "./read-secrets.ts";

/** Nobody else would erase the bytes of a file that another job has ended meanwhile. */
async function* unlessEnded({ group }: GroupWork, id: string, body: AsyncIterable<Buffer>) {
  yield* body;
  const { outcomes } = await group.journal.refresh();
  if (outcomes.has(id)) throw new AttacheError("cancelled", "Another job has ended this file.");
}

function download(work: GroupWork, attachment: Attachment, url: string): Promise<Download> {
  const { context, owner, keys, signal } = work;
  return context.fetcher.download(
    url,
    async ({ body, filename }) => {
      const { id } = attachment;
      const measured = await storeContent(context, keys.bytes(id), unlessEnded(work, id, body));
      return { content: contentOf(measured, attachment.filename ?? filename), filename };
    },
    { signal, tenant: owner.tenant, filename: attachment.filename, urgent: owner.kind === "call" },
  );
}

/** Downloads files of one host into the store, as many at a time as the fetcher allows it. */
export async function fetchFiles(work: GroupWork): Promise<void> {
  const secrets = await readSecrets(work);
  await forAll(
    work.openAttachments.filter((each) => !work.downloadOf(each)),
    async (attachment) => {
      const url = required(secrets[attachment.id]?.url);
      try {
        work.downloaded(attachment, await download(work, attachment, url));
      } catch (error) {
        work.fail(attachment, error, { filename: filenameOfUrl(url) });
      }
    },
  );
}
