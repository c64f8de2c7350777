import { isArchiveName, nameOf } from "@attache/answers";
import {
  AttacheError,
  type Opening,
  type QuestionForm,
  type ResolvedOptions,
} from "@attache/protocol";
import type { NewBatch } from "../batches/create-batch.ts";
import type { Context } from "../context.ts";
import { type Intake, secretOf } from "../intake/intake.ts";
import { mentionOfFile } from "../intake/list-mentions.ts";
import { openUploadedArchives } from "../intake/open-uploaded-archives.ts";
import type { AskedFile } from "../records/asked.ts";
import type { Attachment } from "../records/attachment.ts";
import { mapStored } from "../records/map-stored.ts";
import { required } from "../records/records.ts";
import type { EarlierBatch, EarlierFile } from "./earlier-batch.ts";

export interface FilesToAdd {
  newBatch: NewBatch;
  intake: Intake;
  earlier: EarlierBatch | undefined;
  openings: Pick<QuestionForm, "password" | "encoding" | "file_settings">;
  options: ResolvedOptions;
  keepsFiles: boolean;
}

export interface AddedFiles {
  files: AskedFile[];
  /** The paths of those that read as they did in the earlier batch. */
  unchanged: Set<string>;
}

/** A file that failed with one of these may be read at the next try. */
const PASSING_FAULTS = ["parse_timeout", "parse_crashed", "internal_error"];

/** The path of the uploaded ZIP that a file came from, or else its own. */
const uploadOf = (path: string): string => /^.*?\.zip(?=\/)/i.exec(path)?.[0] ?? path;

const readingOf = ({
  content,
  encoding,
  ocr,
  ocrLanguages,
  pictures,
}: Partial<Attachment>): string =>
  JSON.stringify([content?.sha256, encoding, ocr, ocrLanguages, pictures]);

function openingOf({ openings }: FilesToAdd, path: string, earlier?: Opening): Opening {
  const { password, encoding, file_settings: own = {} } = openings;
  const usual = {
    password: password || earlier?.password,
    encoding: encoding ?? earlier?.encoding,
  };
  return { ...usual, ...own[uploadOf(path)], ...own[path] };
}

/** Whether the earlier batch's text of a file is what the form would have it be. */
function isStillRead(
  { openings, options }: FilesToAdd,
  { path, attachment, outcome }: EarlierFile,
) {
  if (!attachment || !outcome || outcome.error) return false;
  const { encoding = attachment.encoding } = openings.file_settings?.[path] ?? {};
  const { ocr_languages: ocrLanguages = attachment.ocrLanguages } = options;
  return readingOf(attachment) === readingOf({ ...attachment, ...options, encoding, ocrLanguages });
}

/** Makes an earlier file an upload, to be read again. */
async function uploadAgain({ store }: Context, { earlier, intake }: FilesToAdd, file: EarlierFile) {
  const { path, attachment, outcome } = file;
  const { keys } = required(earlier);
  const id = attachment?.id;
  const content =
    id && ((await store.stream(keys.original(id))) ?? (await store.stream(keys.bytes(id))));
  if (content) return intake.addUpload(path, content);
  if (outcome?.error)
    return void intake.uploads.set(path, { error: AttacheError.from(outcome.error) });
  const message = `${path} would have to be read again, but its batch was made without keep_files. Upload it again.`;
  throw new AttacheError("invalid_request", message, { param: "from" });
}

/** The paths in the order of the new batch, and the earlier files that need no reading. */
async function gatherFiles(context: Context, adding: FilesToAdd) {
  const { intake, earlier, openings } = adding;
  const uploaded = new Set(intake.uploads.keys());
  const stillRead = new Map<string, EarlierFile>();
  const restored = new Map<string, EarlierFile>();
  for (const file of earlier?.files ?? []) {
    if (uploaded.has(file.path) || uploaded.has(uploadOf(file.path))) continue;
    if (isStillRead(adding, file)) stillRead.set(file.path, file);
    else await uploadAgain(context, adding, file).then(() => restored.set(file.path, file));
  }
  await openUploadedArchives(context, intake, (path) => {
    // A ZIP within a ZIP is a file.
    if (!isArchiveName(path) || uploadOf(path) !== path) return undefined;
    return openingOf(adding, path, restored.get(path)?.opening);
  });
  const present = new Set([...stillRead.keys(), ...intake.uploads.keys()]);
  const known = new Set([...present].flatMap((path) => [path, uploadOf(path)]));
  const stray = Object.keys(openings.file_settings ?? {}).find((path) => !known.has(path));
  if (stray !== undefined) {
    const message = `file_settings: the batch has no file ${JSON.stringify(stray.slice(0, 200))}.`;
    throw new AttacheError("invalid_request", message, { param: "file_settings" });
  }
  const before = (earlier?.files ?? []).map(({ path }) => path).filter((path) => present.has(path));
  return { paths: new Set([...before, ...present]), stillRead, restored };
}

/** Copies the earlier batch's texts, and gives each one's new attachment by its earlier id. */
async function copyTexts(
  { store }: Context,
  { newBatch, earlier }: FilesToAdd,
  files: Iterable<EarlierFile>,
) {
  const copies = new Map<string | undefined, Attachment>();
  for (const { attachment, outcome } of files) {
    if (!attachment || copies.has(attachment.id)) continue;
    copies.set(attachment.id, { ...attachment, id: `c${copies.size}`, outcome, hasSecret: false });
  }
  await mapStored(copies, ([from, { id }]) =>
    store.copy(required(earlier).keys.document(required(from)), newBatch.keys.document(id)),
  );
  return copies;
}

function readsAsBefore(old: EarlierFile | undefined, attachment: Attachment, opening: Opening) {
  if (!old?.outcome || readingOf(old.attachment ?? {}) !== readingOf(attachment)) return false;
  const { error } = old.outcome;
  return (
    !error || (!PASSING_FAULTS.includes(error.code) && opening.password === old.opening.password)
  );
}

/** Adds the uploads, with each ZIP as a folder, after the files of the earlier batch. */
export async function addFiles(context: Context, adding: FilesToAdd): Promise<AddedFiles> {
  const { store } = context;
  const { newBatch, intake, earlier, options, keepsFiles } = adding;
  const { keys, groups } = newBatch;
  const { paths, stillRead, restored } = await gatherFiles(context, adding);
  const copies = await copyTexts(context, adding, stillRead.values());
  const before = new Map(earlier?.files.map((file) => [file.path, file]));
  /** Where each attachment's original lies now. */
  const originals = new Map<string, string>();
  const added: AddedFiles = { files: [], unchanged: new Set() };
  for (const path of paths) {
    const opening = openingOf(adding, path, restored.get(path)?.opening);
    const earlierId = stillRead.get(path)?.attachment?.id;
    let attachment = copies.get(earlierId);
    if (attachment) {
      originals.set(attachment.id, required(earlier).keys.original(required(earlierId)));
      await groups.addFiles([{ attachment }]);
    } else {
      const file = { file_url: `cid:${path}`, filename: nameOf(path), ...opening };
      const mention = mentionOfFile(context, intake.uploads, { path: [], file }, options);
      const identified = intake.identify(mention);
      attachment = identified.attachment;
      if (identified.isNew) await intake.store(attachment, mention);
      originals.set(attachment.id, keys.bytes(attachment.id));
      await groups.addFiles([{ attachment, secret: secretOf(mention) }]);
    }
    added.files.push({
      path,
      group: required(groups.groupOf(attachment.id)),
      attachment: attachment.id,
    });
    if (readsAsBefore(before.get(path), attachment, opening)) added.unchanged.add(path);
  }
  if (keepsFiles) {
    // No job erases an upload before its batch is accepted.
    await mapStored(originals, ([id, from]) => store.copy(from, keys.original(id)));
    await store.sync([...originals.keys()].map((id) => keys.original(id)));
  }
  return added;
}
