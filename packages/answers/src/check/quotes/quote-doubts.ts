import type { Doubt } from "@attache/protocol";
import { clip } from "../../faults.ts";
import { once } from "../../maps.ts";
import { type FileText, type Range, touches } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";
import { notesIn, plainText } from "../text/markup.ts";

const LONGEST_EXCERPT = 60;
const FAULTS = {
  quote_not_found: "is not in the file.",
  quote_struck: "rests on text that is struck out.",
  quote_too_short: "says too little to be evidence.",
  in_picture: "is not in the file's text. It may be in a picture, which cannot be checked.",
};

const attachedIn = once(({ document, starts }: FileText): Range[] =>
  document.sections.flatMap(({ blocks = [] }, at) => {
    const offset = starts[at] as number;
    const pictures = document.pictures ? blocks.filter(({ picture }) => picture) : [];
    return pictures.map(({ start, end }): Range => [offset + start, offset + end]);
  }),
);

/** The alternative texts of a file's pictures, folded. */
const descriptionsIn = once((file: FileText): string[] =>
  notesIn(file)
    .flatMap((range) => /^<!-- picture: (.*) -->$/.exec(file.text.slice(...range))?.[1] ?? [])
    .map(fold),
);

export function doubtAbout(quote: string, code: keyof typeof FAULTS): Doubt {
  return { code, message: `"${clip(plainText(quote), LONGEST_EXCERPT)}" ${FAULTS[code]}` };
}

/** A quote that is not in the text may be from a picture that the model saw, or from its description. */
export function doubtAboutMissing(file: FileText, quote: string, shown: Range[]): Doubt {
  const words = fold(quote).replace(/^picture/, "");
  const isDescribed = words !== "" && descriptionsIn(file).some((each) => each.includes(words));
  const sawPicture = attachedIn(file).some((range) => touches(shown, range));
  return doubtAbout(quote, isDescribed || sawPicture ? "in_picture" : "quote_not_found");
}
