import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import type { Member } from "../../containers/member.ts";
import type { EmbeddedFile } from "./decode/embedded-files.ts";

/** A PDF need not state its files' sizes, so each is unpacked to learn it. */
export function toMembers(files: EmbeddedFile[], limits: Limits): Member[] {
  if (files.length > limits.members)
    throw tooLarge("The number of files that it holds", "members", limits);
  let total = 0;
  return files.map(({ name: path, read }): Member => {
    let size = 0;
    try {
      size = read(limits.fileBytes).length;
    } catch (cause) {
      if (cause instanceof RangeError) size = limits.fileBytes + 1;
    }
    total += size;
    if (total > limits.unzippedBytes) throw tooLarge("The unpacked file", "unzippedBytes", limits);
    const load = (): Buffer => {
      try {
        return read(limits.fileBytes);
      } catch (cause) {
        throw new AttacheError("corrupt_file", "The file is damaged. Attach it to the PDF again.", {
          cause,
        });
      }
    };
    return { path, size, load };
  });
}
