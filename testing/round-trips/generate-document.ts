import { Prose } from "../documents/prose.ts";
import {
  type KnownDocument,
  type Look,
  leastWidths,
  PAGE,
  RULES,
  sumOf,
} from "./known-document.ts";
import { chooseNotation } from "./notation.ts";
import { WRITERS } from "./write-contents.ts";

function chooseLook(prose: Prose, kind: string): Look {
  const rules = prose.pick(["grid", ...RULES] as const);
  // Only a wall lets a person tell cells apart that all but touch.
  const across = prose.pick(rules === "grid" || rules === "columns" ? [1, 2, 4, 6] : [5, 6, 9]);
  const verticalAlign = prose.pick(["top", "top", "middle", "middle", "bottom"] as const);
  return {
    rules,
    font: prose.pick(["sans-serif", "sans-serif", "serif", "monospace"]),
    size: prose.integer(8, 11),
    verticalAlign,
    padding: { across, down: prose.pick([1, 2, 3, 5, 8]) },
    margin: prose.pick([36, 50, 64]),
    tableShare: prose.pick([1, 1, 0.85, 0.7]),
    endsWithFigures: verticalAlign === "top" && prose.random() < 0.35,
    setsSignApart: prose.random() < 0.6,
    header: prose.pick(["plain", "bold", "bold", "centred", "dark"]),
    isFitted: prose.random() < 0.4,
    hasFooter: prose.random() < 0.5,
    overflows: prose.random() < 0.4,
    repeatsHeader: prose.random() < 0.6,
    cutsOff: rules === "grid" && kind !== "contract" && prose.random() < 0.25,
    isJustified: prose.random() < 0.3,
    isTagged: prose.random() < 0.25,
    hasImageMarks: prose.random() < 0.4,
    breaks: prose.pick([
      undefined,
      undefined,
      undefined,
      undefined,
      "after the header",
      "before the last row",
    ] as const),
    lineNumberStep: kind === "contract" ? prose.pick([undefined, undefined, 1, 5]) : undefined,
  };
}

/** The same seed gives the same document. */
export function generateDocument(seed: number, isLatinOnly: boolean): KnownDocument {
  const prose = new Prose(seed);
  const [kind, write] = prose.pick(Object.entries(WRITERS));
  const look = chooseLook(prose, kind);
  const blocks = write(prose, chooseNotation(prose, isLatinOnly));
  const tables = blocks.filter((block) => block.kind === "table");
  const room = PAGE.width - 2 * look.margin;
  while (tables.some((table) => sumOf(leastWidths(table, look)) > room)) look.size -= 0.5;
  return { seed, kind, look, blocks };
}
