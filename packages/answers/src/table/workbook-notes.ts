import { HEAD, MAIN, textXml } from "./xml.ts";

/** What Excel shows when the pointer rests on a cell. */
export interface Note {
  /** Such as `B2`. */
  place: string;
  /** Both count from 0. */
  row: number;
  column: number;
  text: string;
}

/** Excel gives a sheet's shapes their ids in blocks of this size. */
const BLOCK = 1024;
const BLOCKS_A_SHEET = 20;
/** More make a workbook slow to open. */
export const MOST_NOTES = BLOCK * BLOCKS_A_SHEET - 1;
const CHARACTERS_A_LINE = 55;

export function* commentsXml(notes: Note[]): Generator<string> {
  yield `${HEAD}<comments ${MAIN}><authors><author>Attache</author></authors><commentList>`;
  for (const { place, text } of notes)
    yield `<comment ref="${place}" authorId="0"><text>${textXml(text)}</text></comment>`;
  yield "</commentList></comments>";
}

/** Excel shows no note that lacks a shape in this older drawing format. */
export function* noteShapesXml(notes: Note[], sheet: number): Generator<string> {
  const first = 1 + sheet * BLOCKS_A_SHEET;
  const blocks = Array.from(
    { length: Math.ceil((notes.length + 1) / BLOCK) },
    (_block, at) => first + at,
  );
  yield '<xml xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office" xmlns:x="urn:schemas-microsoft-com:office:excel">';
  yield `<o:shapelayout v:ext="edit"><o:idmap v:ext="edit" data="${blocks.join(",")}"/></o:shapelayout>`;
  yield '<v:shapetype id="_x0000_t202" coordsize="21600,21600" o:spt="202" path="m,l,21600r21600,l21600,xe"><v:stroke joinstyle="miter"/><v:path gradientshapeok="t" o:connecttype="rect"/></v:shapetype>';
  for (const [at, { row, column, text }] of notes.entries()) {
    const lines = text
      .split("\n")
      .reduce((count, line) => count + Math.ceil(line.length / CHARACTERS_A_LINE), 1);
    yield `<v:shape id="_x0000_s${first * BLOCK + at + 1}" type="#_x0000_t202" style="position:absolute;width:320pt;height:${15 * lines}pt;visibility:hidden" fillcolor="#ffffe1"><v:textbox/><x:ClientData ObjectType="Note"><x:AutoFill>False</x:AutoFill><x:Row>${row}</x:Row><x:Column>${column}</x:Column></x:ClientData></v:shape>`;
  }
  yield "</xml>";
}
