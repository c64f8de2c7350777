import { decodeReferences } from "../../../containers/xml/decode-references.ts";
import { partsOfType } from "../../../ooxml/office-package.ts";
import { cellUnder, USUAL_CELL } from "../anchor.ts";
import { type CellAddress, parseRange } from "../cell-reference.ts";
import type { Control } from "../sheet.ts";
import type { SheetPart } from "./add-drawings.ts";

const SHAPE_START = /<(?:\w+:)?shape\s/;
const OBJECT_TYPE = /ObjectType=["'](\w+)/;
const BOX_PART = /objectType="(?:CheckBox|Radio)"/;
const POINTS_PER_PIXEL = 0.75;
/** Cells are often larger than usual, and an offset never leads out of its cell. */
const LARGEST_OFFSET = 0.9;

/**
 * The check boxes, option buttons, drop-downs and lists of VML drawings. Excel leaves HTML's open
 * tags in these, so no XML parser can read them.
 */
export async function readControls({ workbook, relationships }: SheetPart): Promise<Control[]> {
  const textsOf = (type: string) =>
    Promise.all(
      partsOfType(relationships, type)
        .filter((part) => workbook.archive.has(part))
        .map(async (part) => (await workbook.archive.read(part)).toString()),
    );
  const shapes = (await textsOf("vmlDrawing")).flatMap((drawing) => drawing.split(SHAPE_START));
  const controls = shapes.map(controlOf);
  const boxes = controls.filter((control) => control?.kind === "box");
  // LibreOffice keeps each state only in the control's own part, and lists those in the same order.
  if (boxes.length > 0 && !boxes.some(({ checked }) => checked)) {
    const states = (await textsOf("ctrlProp")).filter((xml) => BOX_PART.test(xml));
    for (const [index, box] of states.length === boxes.length ? boxes.entries() : []) {
      box.checked = states[index]?.includes('checked="Checked"') === true;
    }
  }
  return shapes.flatMap((shape, index) => {
    const control = /visibility:\s*hidden/.test(shape) ? undefined : controls[index];
    return control ? { ...control, at: cellOf(shape) } : [];
  });
}

function controlOf(shape: string): Control | undefined {
  const type = OBJECT_TYPE.exec(shape)?.[1];
  if (type === "Checkbox" || type === "Radio") {
    return { kind: "box", checked: valuesOf(shape, "Checked")[0] === "1", label: labelOf(shape) };
  }
  const choice = Number(valuesOf(shape, "Sel")[0]);
  if ((type !== "Drop" && type !== "List") || !(choice > 0)) return undefined;
  const text = valuesOf(shape, "ListItem")[choice - 1];
  if (text !== undefined) return { kind: "text", text };
  const [source = ""] = valuesOf(shape, "FmlaRange");
  const split = source.lastIndexOf("!");
  const sheetName = source.slice(0, Math.max(split, 0)).replace(/^'|'$/g, "").replaceAll("''", "'");
  const { row, column } = parseRange(source.slice(split + 1)).first;
  return {
    kind: "choice",
    sheetName: sheetName || undefined,
    cell: { row: row + choice - 1, column },
  };
}

function valuesOf(shape: string, name: string): string[] {
  const matches = shape.matchAll(new RegExp(`<(?:\\w+:)?${name}>([^<]*)`, "g"));
  return Array.from(matches, ([, value = ""]) => decodeReferences(value).trim());
}

function labelOf(shape: string): string {
  const [, box = ""] = shape.split(/<\/?(?:\w+:)?textbox\b[^<>]*>/);
  const text = box.replace(/<(?:br|\/div)\b[^<>]*>/g, " ").replace(/<[^<>]*>/g, "");
  return decodeReferences(text).replace(/\s+/g, " ").trim();
}

/** An anchor has a column or a row for each edge, each followed by an offset in pixels. */
function cellOf(shape: string): CellAddress | undefined {
  const numbers = (valuesOf(shape, "Anchor")[0] ?? "").split(",").map(Number);
  const edge = (index: number, size: number): number =>
    Number(numbers[index]) +
    Math.min((Number(numbers[index + 1]) * POINTS_PER_PIXEL) / size, LARGEST_OFFSET);
  const { width, height } = USUAL_CELL;
  return cellUnder({
    left: edge(0, width),
    top: edge(2, height),
    right: edge(4, width),
    bottom: edge(6, height),
  });
}
