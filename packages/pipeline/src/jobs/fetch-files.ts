import { filenameOfUrl } from "@attache/fetcher";
import { contentOf, storeContent } from "../intake/store-content.ts";
import type { Attachment, Download } from "../records/attachment.ts";
import { required } from "../records/records.ts";
import { forAll } from "./for-all.ts";
import type { GroupWork } from "./group-work.ts";
import { readSecrets } from "./read-secrets.ts";

function download(work: GroupWork, attachment: Attachment, url: string): Promise<Download> {
  const { context, owner, keys, signal } = work;
  return context.fetcher.download(
    url,
    async ({ body, filename }) => {
      const measured = await storeContent(context, keys.bytes(attachment.id), body);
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
