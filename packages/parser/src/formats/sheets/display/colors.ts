import { WHITE } from "../../../model/visibility.ts";

// Colours are `RRGGBB`. Undefined is a colour that is automatic or not known.

const BASIC = "000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF";

/** The colours that a workbook names by number, unless it brings its own. */
export const PALETTE: readonly string[] = `${BASIC} ${BASIC}
  800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080
  0066CC CCCCFF 000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99
  99CCFF FF99CC CC99FF FFCC99 3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966
  003300 333300 993300 993366 333399 333333`.split(/\s+/);

/** The first two colours of every theme that Office ships: the background, and the text. */
export const USUAL_THEME: readonly string[] = [WHITE, "000000"];

/** Towards black at -1 and towards white at 1. Exact for greys, and close for the rest. */
export function tinted(color: string | undefined, tint: number): string | undefined {
  if (!color || !tint) return color;
  const channels = Buffer.from(color, "hex").map((channel) =>
    Math.round(channel + tint * (tint < 0 ? channel : 255 - channel)),
  );
  return Buffer.from(channels).toString("hex");
}
