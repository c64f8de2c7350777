import { placeFiles, renderBody } from "@attache/excerpt";
import type { FileObject, Options, ParsedFile } from "@attache/protocol";
import type { Context } from "../context.ts";
import { required } from "../records/records.ts";
import { loadFile } from "./load-files.ts";
import { type ResolvedAttachment, reportOf } from "./resolved-attachment.ts";

/** One file's text and report, as `/v1/parse` answers them. */
export async function assembleParsed(
  context: Context,
  file: FileObject,
  attachment: ResolvedAttachment,
  options: Options,
): Promise<ParsedFile> {
  const loaded = await loadFile(context, { param: "file", file }, attachment);
  if ("error" in loaded) throw loaded.error;
  const { param, name, document } = loaded;
  const budget = { total: options.max_input_tokens, perFile: options.max_file_tokens, spent: 0 };
  const placements = await placeFiles([{ ...loaded, name: undefined }], budget, (texts) =>
    context.tokens.count(texts),
  );
  const placement = required(placements[0]);
  return {
    ...reportOf(param, name, attachment.outcome, { document, placement }),
    sections: document.sections.map(({ markdown: _markdown, blocks: _blocks, ...rest }) => rest),
    text: renderBody(document, placement.view),
  };
}
