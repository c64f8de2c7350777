import { signatureOf } from "./signature.ts";

/** What an extension says about a file that is text. */
export type NameKind = "table" | "workbook" | "document" | "page" | "email" | "source";

const EXTENSIONS: Record<NameKind, string> = {
  table: "csv tsv tab psv",
  workbook: "xls xlsx xlsm xlsb xlt ods",
  document: "doc docx dot rtf odt",
  page: "html htm xhtml",
  email: "eml emlx mht mhtml",
  // These may open like a web page, but reading them as one would drop their code.
  source:
    "md markdown mdx php erb ejs hbs handlebars mustache jsp asp aspx cshtml razor twig liquid jinja j2 njk vue svelte astro tmpl tpl",
};

const KIND_BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, extensions]) =>
    extensions.split(" ").map((extension) => [extension, kind as NameKind]),
  ),
);

function extensionOf(filename: string): string {
  return /\.([a-z\d]+)\s*$/i.exec(filename)?.[1]?.toLowerCase() ?? "";
}

export function nameKindOf(filename: string): NameKind | undefined {
  return KIND_BY_EXTENSION.get(extensionOf(filename));
}

/**
 * All that a file's name can add to its first bytes: the lower-case extension where that could
 * change the result, else "". Files with equal bytes and equal hints give equal Documents.
 */
export function nameHint(head: Buffer, filename: string): string {
  const signature = signatureOf(head);
  const name = unsignedName(filename);
  if ((signature && signature !== "p7m") || !nameKindOf(name)) return "";
  return name === filename ? extensionOf(name) : `${extensionOf(name)}.p7m`;
}

/** The name of the file within a signed one. Mail programs call a whole message `smime.p7m`. */
export function unsignedName(filename: string): string {
  return filename.replace(/\bsmime\.p7m$/i, ".eml").replace(/(?:\.p7m){1,8}$/i, "");
}
