import { AttacheError } from "@attache/protocol/core";

/** How anydoc, liteparse, sharp and the canvas say that their compiled part is missing. */
const LOAD_FAILURE =
  /^(?:Cannot find native binding|Failed to load native (?:binding|module)|Could not load the "sharp" module)/;
const THROWER = /^\s+at .*node_modules[\\/]((?:@[\w.-]+[\\/])?\w[\w.-]*)/m;

/** The error to give, if `error` says that a library's native binding cannot load. */
export function bindingError(error: unknown): AttacheError | undefined {
  if (!(error instanceof Error) || !LOAD_FAILURE.test(error.message)) return undefined;
  const library = THROWER.exec(error.stack ?? "")?.[1]?.replace("\\", "/") ?? "a library";
  return new AttacheError(
    "internal_error",
    `The native binding of ${library} for ${process.platform}-${process.arch} cannot be loaded. Install Attache again on this system, with its optional dependencies.`,
    { cause: error },
  );
}
