import { AttacheError } from "@attache/protocol/core";
import { readMembers } from "../../containers/read-members.ts";
import { listArchive } from "../../containers/zip/list-archive.ts";
import type { Reader } from "../../reading.ts";

/** An archive is the files that it holds. */
export const readZip: Reader = async (input) => {
  const { members, isEncrypted, encoding } = await listArchive(input.bytes, input);
  const [smallest] = members.toSorted((one, other) => one.size - other.size);
  if (!smallest) throw new AttacheError("no_text", "The archive holds no files.");
  // A missing password is one error for the archive, not a list of files that were not read.
  if (isEncrypted) await smallest.load();
  const parts = await readMembers(members, input);
  return { format: input.format, parts, warnings: [], ...(encoding && { encoding }) };
};
