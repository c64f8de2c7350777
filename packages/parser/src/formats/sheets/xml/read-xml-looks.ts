import type { Limits } from "@attache/protocol/core";
import { walkXml, type XmlHandler } from "../../../containers/xml/walk-xml.ts";
import { firstIndex } from "../../../layout/sequences.ts";
import { WHITE } from "../../../model/visibility.ts";
import { rangeOf } from "../cell-reference.ts";
import { type CellLook, type Font, type FontChange, USUAL_LOOK } from "../display/cell-look.ts";
import type { Sheet } from "../sheet.ts";
import { CellLooks } from "../sheetjs/cell-looks.ts";

/** What SheetJS passes over in a sheet of SpreadsheetML 2003. */
interface XmlSheet extends Pick<Sheet, "painted" | "hiddenColumns"> {
  looks: CellLooks;
  hasHiddenRows: boolean;
}

type Attributes = Record<string, string | undefined>;

const RANGE = /^(?:R(\d+))?(?:C(\d+))?(?::(?:R(\d+))?(?:C(\d+))?)?$/;
const MARKS: Record<string, Font> = {
  S: { struck: true },
  Sup: { raised: true },
  Sub: { lowered: true },
};

/** Files differ in their prefixes, and no name here means two things. */
const bare = (name: string): string => name.slice(name.indexOf(":") + 1);

/** The looks of each sheet's cells. Throws where the XML is malformed. */
export async function readXmlLooks(xml: string, limits: Limits): Promise<XmlSheet[]> {
  const sheets: XmlSheet[] = [];
  const styles: CellLook[] = [];
  const styleById = new Map<string | undefined, number>();
  let columnStyles: { last: number; id: string | undefined }[] = [];
  const outerIds: { table?: string; row?: string } = {};
  let [row, column, nextRow, nextColumn, style] = [0, 0, 0, 0, 0];
  let isRowHidden = false;
  /** The fonts of the open elements of a cell's text, and where each began and ended. */
  let data: { fonts: Font[]; length: number; changes: FontChange[] } | undefined;
  let [text, ranges] = ["", ""];

  const styleOf = (id: string | undefined) => styleById.get(id) ?? styleById.get("Default") ?? -1;
  /** Where a row, column or cell starts, and where the next one does. */
  const placeOf = ({ Index, Span, MergeAcross }: Attributes, next: number): [number, number] => {
    const start = Number(Index) > 0 ? Number(Index) - 1 : next;
    return [start, start + (Number(Span ?? MergeAcross) || 0) + 1];
  };

  const handler: XmlHandler = {
    open(written, attributes) {
      const [name, sheet] = [bare(written), sheets.at(-1)];
      const own: Attributes = Object.fromEntries(
        Object.entries(attributes.raw()).map(([key, value]) => [bare(key), value]),
      );
      text = "";
      if (name === "Comment") return "skip";
      if (data) {
        const { Color: color, Face: face } = own;
        const font = {
          ...data.fonts.at(-1),
          ...MARKS[name],
          ...(color && { color }),
          ...(face && { name: face }),
        };
        data.fonts.push(font);
        data.changes.push([data.length, font]);
      } else if (name === "Worksheet") {
        sheets.push({
          looks: new CellLooks({ looks: styles }),
          painted: [],
          hiddenColumns: [],
          hasHiddenRows: false,
        });
      } else if (!sheet) {
        if (name === "Style")
          styleById.set(
            own.ID,
            styles.push({ ...(styles[styleOf(own.Parent)] ?? USUAL_LOOK) }) - 1,
          );
        else Object.assign(styles.at(-1) ?? {}, lookOf(name, own));
      } else if (name === "Table")
        [outerIds.table, columnStyles, nextRow, nextColumn] = [own.StyleID, [], 0, 0];
      else if (name === "Column") {
        [column, nextColumn] = placeOf(own, nextColumn);
        columnStyles.push(
          { last: column - 1, id: undefined },
          { last: nextColumn - 1, id: own.StyleID },
        );
        if (own.Hidden === "1") sheet.hiddenColumns.push([column, nextColumn - 1]);
      } else if (name === "Row") {
        [row, nextRow] = placeOf(own, nextRow);
        [outerIds.row, isRowHidden, nextColumn] = [own.StyleID, own.Hidden === "1", 0];
      } else if (name === "Cell") {
        [column, nextColumn] = placeOf(own, nextColumn);
        const ofColumn = columnStyles[firstIndex(columnStyles, ({ last }) => last >= column)]?.id;
        style = styleOf(own.StyleID ?? outerIds.row ?? ofColumn ?? outerIds.table);
      } else if (name === "Data") {
        data = { fonts: [styles[style]?.font ?? {}], length: 0, changes: [] };
        sheet.hasHiddenRows ||= isRowHidden;
      }
      return undefined;
    },
    text(piece) {
      if (data) data.length += piece.length;
      else text += piece;
    },
    close(written) {
      const sheet = sheets.at(-1);
      if (data && data.fonts.length > 1) {
        data.fonts.pop();
        data.changes.push([data.length, data.fonts.at(-1)]);
      } else if (data) {
        sheet?.looks.set(row, column, style, data.changes[0] && data.changes);
        data = undefined;
      } else if (bare(written) === "Range") ranges = text;
      else if (bare(written) === "ConditionalFormatting")
        for (const range of ranges.split(",")) sheet?.painted.push(parseR1C1(range));
    },
  };
  await walkXml([Buffer.from(xml)], handler, limits);
  return sheets;
}

/** What one child of a `<Style>` says. It replaces all that the parent style's child of that name says. */
function lookOf(name: string, own: Attributes): Partial<CellLook> {
  if (name === "Alignment")
    return { indent: own.Horizontal === "Right" ? 0 : Number(own.Indent) || 0 };
  if (name === "Interior")
    return {
      fill:
        own.Pattern === "Solid"
          ? own.Color
          : (own.Pattern ?? "None") === "None" && !own.Color
            ? WHITE
            : undefined,
    };
  if (name !== "Font") return {};
  const [raised, lowered] = [
    own.VerticalAlign === "Superscript",
    own.VerticalAlign === "Subscript",
  ];
  return {
    font: {
      name: own.FontName,
      color: own.Color,
      struck: own.StrikeThrough === "1",
      raised,
      lowered,
    },
  };
}

/** Reads `R2C1:R9C3`, or whole rows or columns such as `C2`. */
function parseR1C1(range: string) {
  const [, top, left, bottom = top, right = left] = RANGE.exec(range.trim()) ?? [];
  return rangeOf(
    [top ?? 1, bottom ?? Infinity, left ?? 1, right ?? Infinity].map((at) => Number(at) - 1),
  );
}
