import { HEAD, MAIN } from "./xml.ts";

export interface Look {
  /** A colour such as `C6EFCE`. */
  fill?: string;
  isBold?: boolean;
  isItalic?: boolean;
  /** With a dark, dashed border. */
  isFramed?: boolean;
}

const HEADER: Look = { fill: "E7E6E6", isBold: true };
const DATE_FORMAT = 164;

/** After the default come the header's, a plain cell's and each look's, each also as a date. */
export const HEADER_STYLE = 1;
export const styleOf = (look: number | undefined, isDate: boolean): number =>
  5 + 2 * (look ?? -1) + Number(isDate);

export function stylesXml(given: Look[]): string {
  const looks = [HEADER, {}, ...given];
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
