// The one Markdown writer. It escapes only what would change the structure, since a model reads
// the text and pays for every backslash.
export * from "./blocks.ts";
export * from "./escape.ts";
export * from "./inline.ts";
export * from "./table.ts";
