import { LIMITS, type Warning } from "@attache/protocol/core";

const NOT_READ = "images_not_read";

/** Why a picture has its mark alone, though `pictures` asked for more. */
const LOSSES = {
  missing: {
    code: "picture_unavailable",
    cause: "are only linked to, or are in a format other than PNG, JPEG, GIF, WebP and TIFF",
    remedy: "Save the file as PDF to have them drawn.",
  },
  damaged: {
    code: "picture_damaged",
    cause: "could not be decoded",
    remedy: "Save the file again, or in another format.",
  },
  oversized: {
    code: "picture_too_large",
    cause: "declare more pixels than the limit, and were not decoded",
    remedy: `Make them smaller, or raise ${LIMITS.imagePixels.setting}.`,
  },
  surplus: {
    code: "too_many_pictures",
    cause: "are past the most that one file may have",
    remedy: "Choose fewer pages with `pages`, or split the file.",
  },
  late: {
    code: "pictures_timeout",
    cause: "were not ready in time",
    remedy: `Choose fewer pages with \`pages\`, or raise ${LIMITS.parseSeconds.setting}.`,
  },
  wordless: {
    code: NOT_READ,
    cause: "hold no text that OCR could read",
    remedy: 'Set `pictures` to "attach" to show them to the model.',
  },
} as const;

export type PictureLoss = keyof typeof LOSSES;

export const PICTURES_TIMEOUT = LOSSES.late.code;

export function notReadWarning(count: number): Warning {
  const message = `Pictures (${count}) are marked in the text, but not read. Set \`pictures\` to "ocr" for their text, or to "attach" to show them to the model.`;
  return { code: NOT_READ, message };
}

export function showsMoreWarning(count: number): Warning {
  const message = `Pictures (${count}) show more than the text that OCR read, and keep their marks. ${LOSSES.wordless.remedy}`;
  return { code: NOT_READ, message };
}

/** One warning for each kind of loss, given one for each picture. */
export function lossWarnings(losses: PictureLoss[]): Warning[] {
  return Object.entries(LOSSES).flatMap(([kind, { code, cause, remedy }]) => {
    const count = losses.filter((loss) => loss === kind).length;
    const message = `Pictures (${count}) ${cause}, so only their places are marked. ${remedy}`;
    return count > 0 ? [{ code, message }] : [];
  });
}
