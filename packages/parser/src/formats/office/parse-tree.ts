import { type AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import {
  type OfficeError,
  type OfficeParserAST,
  type OfficeParserConfig,
  parseOffice,
} from "officeparser";
import { cannotDecrypt, passwordMissing, passwordWrong } from "../../file-errors.ts";
import type { Tally } from "../../model/tally.ts";

/** officeparser's warnings that mean a loss of text. Their messages may quote the file. */
const LOSS = /_NOT_READ$|_LIMIT_EXCEEDED$|^CHART_DATA_EXTRACTION_FAILED$/;

/** officeparser's tree of a file, under our limits and with our errors. */
export async function parseTree(
  bytes: Buffer,
  config: Pick<OfficeParserConfig, "fileType" | "password" | "extractAttachments">,
  limits: Limits,
  tally: Tally,
): Promise<OfficeParserAST> {
  try {
    const tree = await parseOffice(bytes, {
      ...config,
      allowRemoteAssets: false,
      ignoreSlideMasters: true,
      ignorePageGeometry: config.fileType !== "odp" && config.fileType !== "pptx",
      includeBreakNodes: true,
      // Its own caps have no setting of ours. Time and memory bound what these would.
      decompressionLimits: {
        maxUncompressedBytes: limits.unzippedBytes,
        maxZipEntries: Number.MAX_SAFE_INTEGER,
        maxXmlElements: Number.MAX_SAFE_INTEGER,
      },
    });
    if (tree.warnings.some(({ code }) => LOSS.test(code))) tally.warn("content_not_read");
    return tree;
  } catch (error) {
    throw typedError(error, limits) ?? error;
  }
}

function typedError(error: unknown, limits: Limits): AttacheError | undefined {
  const code: string | undefined = (error as OfficeError).officeIssue?.code;
  if (code === "PASSWORD_REQUIRED") return passwordMissing();
  if (code === "PASSWORD_INCORRECT") return passwordWrong();
  if (code === "DOCUMENT_DECRYPTION_FAILED") return cannotDecrypt(error);
  if (code === "ZIP_SIZE_LIMIT_EXCEEDED") {
    return tooLarge("The unzipped file", "unzippedBytes", limits);
  }
  if (code === "MAX_NESTING_DEPTH_EXCEEDED") {
    return tooLarge("The nesting of the file's content", "nestingDepth", limits);
  }
  return undefined;
}
