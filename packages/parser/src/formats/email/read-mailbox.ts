import { readMembers } from "../../containers/read-members.ts";
import type { Reader } from "../../reading.ts";
import { asSent } from "./mail-encodings.ts";
import { readEmail } from "./read-email.ts";

/** Not every program escapes a line of text that opens with "From ", so the time and a header count. */
const SEPARATOR = /^From (?:.{0,200}\d:\d\d.{0,50}|\S*)\r?\n(?=[!-9;-~]+:)/m;
const ESCAPED_FROM = /^>(>*From )/gm;

/** An mbox is a bundle of its messages, which are named by their number. */
export const readMailbox: Reader = async (input) => {
  const members = asSent(input.bytes)
    .toString("latin1")
    .replace(/^.*\r?\n/, "")
    .split(SEPARATOR, input.limits.members + 1)
    .map((text, index) => ({
      path: `${index + 1}.eml`,
      size: text.length,
      load: () => Buffer.from(text.replace(ESCAPED_FROM, "$1"), "latin1"),
    }));
  const [first, second] = members;
  // Many programs save a single message with that line before it.
  if (first && !second) return readEmail({ ...input, bytes: first.load(), format: "eml" });
  return { format: input.format, parts: await readMembers(members, input), warnings: [] };
};
