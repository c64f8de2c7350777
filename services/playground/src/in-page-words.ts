import { LABELS, OPTIONS } from "./options.ts";

const FIELDS = new Map<string, string>([
  ...Object.entries(LABELS),
  ...Object.entries(OPTIONS).map(([name, { label }]) => [name, label] as const),
]);
const LEADING_PATH = /^((?:messages\[\d+\]|options)[\w.[\]]*|[a-z_]+): /;
/** A name that is a word too counts only in backticks. */
const FIELD_NAME = /`(?:options\.)?(\w+)`|\b(?:options\.)?([a-z]+(?:_[a-z]+)+)\b(?!\.\w)/g;

/** The label of the field that a path of the API ends in, if the page has that field. */
export function labelOf(param: string | null | undefined): string | undefined {
  return FIELDS.get(/(\w+)(?:\[\d+\])?$/.exec(param ?? "")?.[1] ?? "");
}

/** A message of the API, with the page's labels for its fields and their values. */
export function inPageWords(message: string): string {
  const named = Object.entries(OPTIONS).filter(([name]) =>
    new RegExp(`\\b${name}\\b`).test(message),
  );
  const values = new Map<string, string>(named.flatMap(([, { names }]) => Object.entries(names)));
  return message
    .replace(LEADING_PATH, (all, path: string) => {
      const label = labelOf(path);
      return label ? `${label}: ` : path.includes("[") ? "" : all;
    })
    .replace(FIELD_NAME, (all, quoted?: string, bare?: string) => {
      const label = FIELDS.get(quoted ?? bare ?? "");
      return label ? `“${label}”` : all;
    })
    .replace(/"(\w+)"/g, (all, value: string) =>
      values.has(value) ? `“${values.get(value)}”` : all,
    )
    .replace(/ `kept` lists [^.]*\./, "")
    .replaceAll("`", "");
}
