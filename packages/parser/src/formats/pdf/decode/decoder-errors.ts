import { AttacheError } from "@attache/protocol/core";
import type { PdfInput } from "../pdf-input.ts";

const isPasswordError = (error: unknown): boolean => /password/i.test(String(error));

/** Why no decoder could open the file. */
export function openingError(cause: unknown, { password }: PdfInput): AttacheError {
  if (isPasswordError(cause)) {
    const message = password
      ? "The PDF is encrypted, and the password does not open it. Check the password."
      : "The PDF is encrypted. Send its password in the file's `password` field.";
    return new AttacheError("encrypted", message, { cause });
  }
  if (/encryption|security/i.test(String(cause))) {
    const message = "The PDF is encrypted with a certificate or DRM. Send an unprotected copy.";
    return new AttacheError("encrypted", message, { cause });
  }
  const message = "The PDF is damaged or incomplete. Check that it opens, and send it again.";
  return new AttacheError("corrupt_file", message, { cause });
}

/** A file that only restricts copying opens without a password, and refuses any other. */
export async function withPassword<T>(
  password: string | undefined,
  open: (password?: string) => Promise<T>,
): Promise<T> {
  try {
    return await open(password);
  } catch (error) {
    if (password && isPasswordError(error)) return open();
    throw error;
  }
}
