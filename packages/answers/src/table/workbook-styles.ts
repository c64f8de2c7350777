import type { State } from "./cells.ts";
import { HEAD, MAIN } from "./xml.ts";

interface Look {
  /** A colour such as `C6EFCE`. */
  fill?: string;
  isBold?: boolean;
  isItalic?: boolean;
  /** With a dark, dashed border. */
  isFramed?: boolean;
}

/** How a cell of each kind looks, and what that means. None is told by its colour alone. */
const KINDS: Record<State | "reviewed", [look: Look, meaning: string]> = {
  verified: [
    { fill: "D5F0DA" },
    "Each quote is in the file, and gives the answer's numbers, dates and names. A yes, a no or a summary can rest on a real quote and still be wrong.",
  ],
  unverified: [
    { fill: "FFF0B3", isItalic: true, isFramed: true },
    'Something could not be confirmed. The cell\'s note and the column "to check" say what.',
  ],
  conflict: [{ fill: "FBD5B5" }, "Parts of the file gave different answers. All are listed."],
  not_found: [{ fill: "EFEFEF" }, "The model saw the whole file, and found no answer."],
  not_found_in_excerpt: [
    { fill: "DDE8F6" },
    "The model found no answer, but did not see all of the file. The cell's note says what went unread.",
  ],
  failed: [{ fill: "F8C9CC" }, "There is no answer. The cell's note says why."],
  not_asked: [{ fill: "FFFFFF" }, "The run stopped before this question. Run it again to go on."],
  reviewed: [
    { fill: "E4DCF5", isBold: true },
    "A person confirmed or corrected this answer. The Quotes sheet has the model's own.",
  ],
};

export const MEANINGS = Object.entries(KINDS).map(([name, [, meaning]]) => ({ name, meaning }));

const HEADER: Look = { fill: "E7E6E6", isBold: true };
const DATE_FORMAT = 164;

/** After the default come the header's, a plain cell's and each look's, each also as a date. */
export const HEADER_STYLE = 1;
export const styleOf = (kind: string | undefined, isDate: boolean): number =>
  5 + 2 * MEANINGS.findIndex(({ name }) => name === kind) + Number(isDate);

export function stylesXml(): string {
  const looks = [HEADER, {}, ...Object.values(KINDS).map(([look]) => look)];
  const fonts = ["", "<b/>", "<i/>", "<b/><i/>"].map(
    (marks) => `<font>${marks}<sz val="11"/><name val="Calibri"/></font>`,
  );
  const fills = looks.map(
    ({ fill = "FFFFFF" }) =>
      `<fill><patternFill patternType="solid"><fgColor rgb="FF${fill}"/></patternFill></fill>`,
  );
  const border = (style: string, colour: string) =>
    `<border>${["left", "right", "top", "bottom"].map((side) => `<${side} style="${style}"><color rgb="FF${colour}"/></${side}>`).join("")}</border>`;
  const styles = looks.flatMap(({ fill, isBold = false, isItalic = false, isFramed }, at) =>
    [0, DATE_FORMAT].map(
      (format) =>
        `<xf numFmtId="${format}" fontId="${Number(isBold) + 2 * Number(isItalic)}" fillId="${fill ? at + 2 : 0}" borderId="${isFramed ? 2 : 1}" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`,
    ),
  );
  const usual = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';
  return [
    `${HEAD}<styleSheet ${MAIN}><numFmts count="1"><numFmt numFmtId="${DATE_FORMAT}" formatCode="yyyy\\-mm\\-dd"/></numFmts>`,
    `<fonts count="${fonts.length}">${fonts.join("")}</fonts>`,
    `<fills count="${fills.length + 2}"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>${fills.join("")}</fills>`,
    `<borders count="3"><border/>${border("thin", "D0D0D0")}${border("mediumDashed", "404040")}</borders>`,
    `<cellStyleXfs count="1">${usual}</cellStyleXfs><cellXfs count="${styles.length + 1}">${usual}${styles.join("")}</cellXfs>`,
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join("");
}
