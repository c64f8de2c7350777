import { createHash, type Hash } from "node:crypto";
import type { Readable } from "node:stream";
import { isArchiveName } from "@attache/answers";
import { batchFormatOf, type Conversation, readRequest } from "@attache/converter";
import { filenameOfUrl } from "@attache/fetcher";
import {
  AttacheError,
  type BatchSettings,
  batchLineSchema,
  tooLarge,
  type Warning,
} from "@attache/protocol";
import type { Context } from "../context.ts";
import { failureOf } from "../groups/failure-of.ts";
import { Intake, secretOf } from "../intake/intake.ts";
import { checkUrl, listMentions, type Mention } from "../intake/list-mentions.ts";
import { contentOf, FileTooLarge } from "../intake/store-content.ts";
import { stripRequest } from "../intake/strip-request.ts";
import { createPacer } from "../pacer.ts";
import type { Defaults, Webhook } from "../records/batch.ts";
import { required } from "../records/records.ts";
import type { BatchContents, NewBatch } from "./create-batch.ts";
import type { UsedAttachment } from "./group-writer.ts";
import { newWebhookSecret } from "./send-webhook.ts";

const LISTED_ID_WARNINGS = 20;
export const LISTED_FILES = 3;
const LONGEST_LISTED_NAME = 255;

export const listedName = (name: string) => name.slice(0, LONGEST_LISTED_NAME).toWellFormed();

export interface OpenDraft {
  newBatch: NewBatch;
  intake: Intake;
  settings: BatchSettings;
}

export interface FilesAndQuestions
  extends Pick<BatchContents, "name" | "firstFiles" | "asked" | "requests"> {
  /** Tells a repeat of the form from another. */
  meaning: unknown;
}

function webhookOf(context: Context, url: string | undefined): Webhook | undefined {
  if (url === undefined) return undefined;
  const secret = context.settings.webhookSecret ? undefined : newWebhookSecret();
  return { url: checkUrl(context, url, "webhook_url"), secret };
}

/** Takes in a batch piece by piece. Uploads must come before the requests that name them. */
export class Submission {
  readonly #context: Context;
  readonly #newBatch: NewBatch;
  readonly #settings: BatchSettings;
  readonly #defaults: Defaults;
  readonly #webhook: Webhook | undefined;
  readonly #requestsHash: Hash | undefined;
  readonly #intake: Intake;
  readonly #placeOfId = new Map<string, string>();
  readonly #idWarnings: Warning[] = [];
  readonly #firstFiles = new Set<string>();
  readonly #pace = createPacer();
  #refusedIds = 0;
  #questions: Omit<FilesAndQuestions, "meaning"> | undefined;

  constructor(context: Context, newBatch: NewBatch, settings: BatchSettings, mayRepeat: boolean) {
    this.#context = context;
    this.#newBatch = newBatch;
    this.#settings = settings;
    this.#defaults = { target: settings.target, options: settings.options };
    this.#webhook = webhookOf(context, settings.webhook_url);
    this.#requestsHash = mayRepeat ? createHash("sha256") : undefined;
    this.#intake = new Intake(context, newBatch.keys);
  }

  /** A file past the size limit fails the requests that name it, not the batch. */
  async addUpload(name: string, stream: AsyncIterable<Buffer>): Promise<void> {
    const { limits } = this.#context.settings;
    if (this.#intake.uploads.size >= limits.batchRequests) {
      throw tooLarge("The number of uploaded files", "batchRequests", limits);
    }
    try {
      await this.#intake.addUpload(name, stream);
      const upload = this.#intake.uploads.get(name);
      // The question form takes a ZIP as a folder, and does not parse it.
      if (upload && "id" in upload && !isArchiveName(name))
        this.#newBatch.groups.early.add(upload.id, contentOf(upload.measured, name));
    } catch (error) {
      if (!(error instanceof FileTooLarge)) throw error;
      this.#intake.uploads.set(name, { error });
    }
  }

  /** Puts requests that arrive before their uploads aside. The function returned reads them once. */
  async holdRequests(stream: AsyncIterable<Buffer>): Promise<() => Promise<Readable>> {
    const { store } = this.#context;
    const key = this.#newBatch.keys.heldRequests;
    await store.put(key, stream);
    return async () => required(await store.stream(key));
  }

  /** Has `write` make it a batch of files and questions, which stores no requests. */
  async addQuestions(write: (newBatch: OpenDraft) => Promise<FilesAndQuestions>): Promise<void> {
    const open = { newBatch: this.#newBatch, intake: this.#intake, settings: this.#settings };
    const { meaning, ...described } = await write(open);
    this.#requestsHash?.update(JSON.stringify([meaning, described.name]));
    this.#questions = described;
  }

  /** `place` names the request in errors, as `line 3` or `requests[2]`. */
  async addRequest(line: unknown, place: string): Promise<void> {
    const { custom_id: customId, body } = this.#readLine(line, place);
    this.#requestsHash?.update(JSON.stringify([customId, body]));
    await this.#pace();
    let conversation: Conversation;
    let mentions: Mention[];
    try {
      conversation = readRequest(body, this.#defaults);
      mentions = listMentions(this.#context, this.#intake.uploads, conversation);
    } catch (cause) {
      const error = failureOf(this.#context, this.#newBatch.owner, cause);
      return this.#newBatch.groups.add({ customId, error }, []);
    }
    this.#checkId(customId, conversation, place);
    const attachments: UsedAttachment[] = [];
    for (const mention of mentions) {
      const { attachment, isNew } = this.#intake.identify(mention);
      if (isNew) await this.#intake.store(attachment, mention);
      if (isNew) this.#noteName(mention);
      attachments.push({ attachment, secret: secretOf(mention) });
    }
    const ids = attachments.map(({ attachment }) => attachment.id);
    const entry = { customId, body: stripRequest(body, conversation), attachments: ids };
    await this.#newBatch.groups.add(entry, attachments);
  }

  async finish(): Promise<BatchContents> {
    if (this.#placeOfId.size === 0 && !this.#questions) {
      const message = "The batch has no requests. Send at least one.";
      throw new AttacheError("invalid_request", message, { param: "requests" });
    }
    await this.#context.store.remove(this.#newBatch.keys.heldRequests);
    await this.#intake.removeSpareUploads();
    return {
      metadata: this.#settings.metadata ?? null,
      warnings: [...this.#warningsOfIds(), ...this.#intake.unusedUploadWarnings()],
      name: this.#settings.name,
      firstFiles: [...this.#firstFiles],
      ...this.#questions,
      amended: [...this.#intake.amended],
      webhook: this.#webhook,
      fingerprint: this.#requestsHash && this.#fingerprint(this.#requestsHash),
    };
  }

  #readLine(line: unknown, place: string): { custom_id: string; body?: unknown } {
    const { limits } = this.#context.settings;
    if (this.#placeOfId.size >= limits.batchRequests) {
      throw tooLarge("The number of requests in the batch", "batchRequests", limits);
    }
    const refuse = (fault: string) =>
      new AttacheError("invalid_request", `The request at ${place} ${fault}`, { param: place });
    const { data } = batchLineSchema.safeParse(line);
    if (!data) throw refuse("needs a custom_id: a string of 1 to 512 characters, beside its body.");
    const earlier = this.#placeOfId.get(data.custom_id);
    if (earlier) {
      const id = JSON.stringify(data.custom_id);
      throw refuse(`repeats the custom_id ${id} of ${earlier}. Make each one unique.`);
    }
    this.#placeOfId.set(data.custom_id, place);
    return data;
  }

  #noteName({ kind, source, filename }: Mention): void {
    if (kind !== "file" || this.#firstFiles.size >= LISTED_FILES) return;
    const name = filename ?? (source.kind === "url" ? filenameOfUrl(source.url) : undefined);
    if (name) this.#firstFiles.add(listedName(name));
  }

  #checkId(customId: string, { target, provider }: Conversation, place: string): void {
    const reason = batchFormatOf(target, provider).refusesId(customId);
    if (reason === undefined || ++this.#refusedIds > LISTED_ID_WARNINGS) return;
    const message = `The export will leave out the custom_id ${JSON.stringify(customId)}. ${reason}`;
    this.#idWarnings.push({ code: "custom_id_refused", message, param: place });
  }

  #warningsOfIds(): Warning[] {
    const unlisted = this.#refusedIds - LISTED_ID_WARNINGS;
    if (unlisted <= 0) return this.#idWarnings;
    const message = `The provider would refuse ${unlisted} more custom_id values.`;
    return [...this.#idWarnings, { code: "custom_id_refused", message }];
  }

  /** Of what the body means, so that a new multipart boundary or order of parts changes nothing. */
  #fingerprint(requests: Hash): string {
    const uploads = [...this.#intake.uploads].map(([name, upload]) =>
      JSON.stringify([name, "measured" in upload ? upload.measured.sha256 : null]),
    );
    return requests.update(JSON.stringify([this.#settings, uploads.sort()])).digest("hex");
  }
}
