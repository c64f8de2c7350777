import type { ShownSection } from "./split-sections.ts";

/** What a section counts for at least, so that thousands of blank pages are not all drawn. */
const SECTION_COST = 1000;

/** A section or a piece of one, with the index of that section. */
export type Piece = ShownSection & { section: number };

/** Pieces that end at line ends where they can. One that starts within a table repeats its header. */
function piecesOf(text: string, limit: number): string[] {
  if (text.length <= limit) return text ? [text] : [];
  const pieces: string[] = [];
  const lines = text.split("\n");
  let [piece, header] = ["", ""];
  for (const [at, line] of lines.entries()) {
    if (!line.startsWith("|")) header = "";
    if (piece.length > header.length && piece.length + line.length > limit) {
      pieces.push(piece.trimEnd());
      piece = header;
    }
    let rest = line;
    for (; rest.length > limit; rest = rest.slice(limit)) pieces.push(rest.slice(0, limit));
    piece += `${rest}\n`;
    if (line.startsWith("| ---")) header = `${lines[at - 1]}\n${line}\n`;
  }
  return [...pieces, piece.trimEnd()];
}

/** Screens of about `limit` characters: a whole file can be more than a browser can lay out. */
export function paginate(sections: ShownSection[], limit: number): Piece[][] {
  const screens: Piece[][] = [];
  let room = 0;
  for (const [section, whole] of sections.entries()) {
    const bare = { ...whole, section, sent: "", omitted: "", cutNote: undefined };
    const sent = piecesOf(whole.sent, limit);
    const pieces: Piece[] =
      whole.sent.length + whole.omitted.length <= limit
        ? [{ ...whole, section }]
        : [
            ...sent.map((text, at) => {
              return {
                ...bare,
                sent: text,
                cutNote: at === sent.length - 1 ? whole.cutNote : undefined,
              };
            }),
            ...piecesOf(whole.omitted, limit).map((omitted) => ({ ...bare, omitted })),
          ];
    for (const piece of pieces) {
      const cost = Math.max(SECTION_COST, piece.sent.length + piece.omitted.length);
      if (cost > room) {
        screens.push([]);
        room = limit;
      }
      screens.at(-1)?.push(piece);
      room -= cost;
    }
  }
  return screens;
}
