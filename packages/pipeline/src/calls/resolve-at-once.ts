import { inspectImage } from "@attache/converter";
import type { Context } from "../context.ts";
import { failureOf } from "../groups/failure-of.ts";
import type { Mention } from "../intake/list-mentions.ts";
import { cacheEntriesOf, readCached } from "../intake/parse-cache.ts";
import type { ResolvedAttachment } from "../prepare/resolved-attachment.ts";
import type { Attachment } from "../records/attachment.ts";
import type { Owner } from "../records/owner.ts";

/** Resolves what needs no job and no write: an inline image, a refused file or a cached one. */
export async function resolveAtOnce(
  context: Context,
  owner: Owner,
  attachment: Attachment,
  { source, password }: Mention,
): Promise<ResolvedAttachment | undefined> {
  const { id, kind, content } = attachment;
  if (source.kind === "refused") return { id, key: "", outcome: { error: source.error.toJSON() } };
  if (kind === "image" && source.kind === "inline") {
    try {
      const imageBytes = source.bytes;
      return { id, key: "", outcome: { image: inspectImage(imageBytes) }, imageBytes };
    } catch (error) {
      return { id, key: "", outcome: { error: failureOf(context, owner, error) } };
    }
  }
  const entries = content && cacheEntriesOf(context.settings, attachment, content, password);
  const cached = entries && (await readCached(context, owner.tenant, entries));
  if (!cached) return undefined;
  context.telemetry.cacheLookedUp(true);
  return {
    id,
    outcome: { content, cached: true },
    key: cached.key,
    document: cached.stored.open(),
  };
}
