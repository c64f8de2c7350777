import { AttacheError, type ErrorCode } from "@attache/protocol/core";
import { bindingError } from "./binding-error.ts";

const CONVERT = "Save it as PDF, DOCX, PPTX, XLSX or text.";

/** The error for a file that is `what`, such as "a Visio drawing". */
export function unsupported(what: string, remedy: string = CONVERT): AttacheError {
  return new AttacheError(
    "unsupported_format",
    `The file is ${what}, which cannot be read. ${remedy}`,
  );
}

/** The error for a file that should be `what`, such as "an Office document", but is broken. */
export function damaged(what: string, cause?: unknown): AttacheError {
  return new AttacheError(
    "corrupt_file",
    `The file looks like ${what}, but it is damaged or incomplete. Check that it opens, then save and send it again.`,
    { cause },
  );
}

/** The error for a broken package. `reason` must hold nothing from the file. */
export function damagedPart(reason: string, cause?: unknown): AttacheError {
  return new AttacheError(
    "corrupt_file",
    `The file is damaged: ${reason}. Open it in the program that made it and save it again.`,
    { cause },
  );
}

export function passwordMissing(): AttacheError {
  return new AttacheError("encrypted", "The file is encrypted. Send its password in `password`.");
}

export function passwordWrong(): AttacheError {
  return new AttacheError(
    "encrypted",
    "The file is encrypted, and the password is wrong. Check `password`.",
  );
}

export function cannotDecrypt(cause?: unknown): AttacheError {
  return new AttacheError(
    "encrypted",
    "The file is encrypted in a way that cannot be opened here, even with its password. Save a copy without encryption.",
    { cause },
  );
}

/** Runs a reader. Libraries fail on broken input in many ways, and all of them mean the same. */
export async function blameFile<Result>(
  format: string,
  read: () => Promise<Result>,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof AttacheError) throw error;
    throw bindingError(error) ?? damaged(format.toUpperCase(), error);
  }
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof AttacheError && error.code === code;
}
